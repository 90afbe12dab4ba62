"""Gathers what resolving a config needs from the data and from a checkpoint."""

import numpy as np
from mmcv.transforms import LoadAnnotations
from mmdet.datasets.transforms import PackDetInputs
from mmengine import Config
from mmengine.registry import TRANSFORMS

from mmdet_uav.core.errors import UserError, require_range
from mmdet_uav.core.records import ImageRecord
from mmdet_uav.core.resize import STRIDE
from mmdet_uav.datasets.anchors import box_sizes, cluster_anchors, reachable_share
from mmdet_uav.datasets.checks import require_usable
from mmdet_uav.datasets.source import open_data
from mmdet_uav.datasets.tiles import select_tile_size, split_into_tiles
from mmdet_uav.engine.checkpoint import load_weights, read_checkpoint
from mmdet_uav.engine.components import find_configs, find_dataset_configs
from mmdet_uav.engine.logs import tell
from mmdet_uav.engine.resolve import anchors_of, resolve_config
from mmdet_uav.engine.settings import check_settings
from mmdet_uav.engine.snapshot import fit_steps
from mmdet_uav.engine.splits import set_trained_on
from mmdet_uav.engine.trees import differences, type_name

ENOUGH_FIT = 0.98  # YOLOv5's test of whether anchors need clustering again.


def for_training(cfg: Config) -> Config:
    """Resolve `cfg` with the data's classes, and a tile size and anchors that suit the data."""
    check_settings(cfg)
    source = open_data(cfg.data_root, cfg.classes)
    datasets, anchors, tile_size = find_dataset_configs(cfg.train_dataloader), None, 0
    split = datasets[0].get("split", "train") if datasets else "train"
    if datasets:
        tile_size = _choose_tile_size(cfg, datasets[0], source.split(split))
    if cfg.get("cluster_anchors"):
        records = source.split(split)
        require_usable(source, records, role="train")
        if tile_size:
            records = split_into_tiles(records, tile_size, cfg.input_size)
        anchors = _choose_anchors(cfg, records)
    cfg = resolve_config(cfg, source.classes, anchors)
    loader = cfg.train_dataloader
    for dataset in find_dataset_configs(loader):
        if dataset is not loader.dataset:
            loader.dataset.pop("tile_size", None)  # `--tile` sets it on the outermost wrapper.
            dataset["tile_size"] = tile_size
        if tile_size:
            dataset.update(tile_size=tile_size, input_size=cfg.input_size)
    is_packed = find_configs(loader, PackDetInputs, TRANSFORMS)
    if is_packed and type_name(loader.get("collate_fn")) == "stack_collate":
        loader.collate_fn = dict(type="yolov5_collate")  # The same batch, from packed samples.
    return cfg


def _choose_tile_size(cfg: Config, dataset: dict, records: list[ImageRecord]) -> int:
    """Return the resumed run's tile size, else the config's, else one that suits `records`."""
    requested = cfg.train_dataloader.dataset.get("tile_size", dataset.get("tile_size"))
    if find_configs(cfg.train_dataloader, LoadAnnotations, TRANSFORMS):
        if requested:
            raise UserError(
                f"tile_size={requested} needs MosaicAffine or ObjectCrop: a pipeline with "
                "LoadAnnotations reads whole image files."
            )
        return 0
    if requested != 0:
        require_range("tile_size", requested, STRIDE, 100_000)
    if not (cfg.get("resume") and cfg.get("load_from")):
        return select_tile_size(records, cfg.input_size) if requested is None else requested
    stored = load_weights(cfg.load_from)["meta"].get("tile_size") or 0
    if requested not in (None, stored):
        raise UserError(f"The run was started with tile_size={stored}, not {requested}.")
    return stored


def _choose_anchors(cfg: Config, records: list[ImageRecord]) -> list | None:
    shipped = anchors_of(cfg.model)
    if shipped is None:
        return None
    meta = load_weights(cfg.load_from)["meta"] if cfg.get("load_from") else {}
    inherited = anchors_of(meta.get("model", {}))
    if inherited is not None and np.shape(inherited) == np.shape(shipped):
        sizes = box_sizes(records, cfg.input_size).clip(2)
        if cfg.get("resume") or reachable_share(sizes, inherited) >= ENOUGH_FIT:
            return inherited
        tell("The checkpoint's anchors do not fit this data, so they are clustered anew.")
    return cluster_anchors(records, cfg.input_size, len(shipped), len(shipped[0]))


def for_testing(cfg: Config, input_size: int | None = None) -> tuple[Config, dict]:
    """Return `cfg` as the checkpoint `cfg.load_from` needs it, and that checkpoint.

    Its architecture, anchors, classes and input size win. The config keeps `model.test_cfg`.
    """
    checkpoint = read_checkpoint(cfg.load_from)
    meta = checkpoint["meta"]
    classes = list(meta["dataset_meta"]["classes"])
    cfg = resolve_config(cfg)
    if cfg.classes and any(differences(cfg.classes, classes)):
        open_data(cfg.data_root, cfg.classes)  # A misspelt name is still a mistake.
        tell(f"Testing on the checkpoint's classes, not the config's: {', '.join(classes)}.")
    cfg.input_size = input_size or meta["input_size"]
    cfg = resolve_config(cfg, classes)
    cfg.model = {**meta["model"], "test_cfg": cfg.model.get("test_cfg")}
    cfg.cluster_anchors = False
    set_trained_on([cfg.get("val_dataloader"), cfg.get("test_dataloader")], meta.get("trained_on"))
    for step in fit_steps(cfg):
        step["pad_value"] = meta["pad_value"]
    return cfg, checkpoint
