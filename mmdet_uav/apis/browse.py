"""`mmdet-uav data browse`."""

from collections.abc import Mapping
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from mmdet.structures.bbox import get_box_tensor
from mmengine import Config
from mmengine.registry import DATASETS, DefaultScope

from mmdet_uav.apis.configs import config_mistakes, find_zoo_config, load_config
from mmdet_uav.apis.train import build_options
from mmdet_uav.core.console import say
from mmdet_uav.core.drawing import draw_boxes, write_image
from mmdet_uav.core.errors import UserError, require_range
from mmdet_uav.core.postprocess import Boxes
from mmdet_uav.datasets.loading import SeededSampler
from mmdet_uav.datasets.loading.dataset import unwrap_datasets
from mmdet_uav.engine.components import find_dataset_configs
from mmdet_uav.engine.prepare import for_training
from mmdet_uav.utils.outputs import OutputDirectory


def browse_data(
    config: str | Path | Config,
    out: str | Path = "work_dirs/browse",
    *,
    count: int = 16,
    data: str | Path | None = None,
    size: int | None = None,
    tile: int | None = None,
    seed: int | None = None,
    cfg_options: Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    """Draw the first `count` samples of a run's first epoch, with their boxes, into `out`.

    The other arguments are as for `train`.

    Returns:
        `samples`: each one's `path` and `box_count`.
    """
    require_range("count", count, 1)
    options = build_options(cfg_options, data=data, size=size, tile=tile, seed=seed)
    cfg = load_config(find_zoo_config(config) or config, options)
    if "resolved_for" not in cfg or not find_dataset_configs(cfg.get("train_dataloader")):
        raise UserError("`train_dataloader` must inherit from mmdet_uav::_base_/datasets.")
    cfg.cluster_anchors = False
    with config_mistakes(), DefaultScope.overwrite_default_scope(cfg.get("default_scope")):
        cfg = for_training(cfg)
        dataset = DATASETS.build(cfg.train_dataloader.dataset)
    outputs = OutputDirectory(out)
    records = (record for part in unwrap_datasets(dataset) for record in part.records)
    outputs.require_no_inputs((record.path for record in records), "the data's images")

    sampler = SeededSampler(
        dataset,
        shuffle=cfg.train_dataloader.sampler.get("shuffle", True),
        seed=cfg.get("randomness", {}).get("seed") or 0,
    )
    sampler.remaining = lambda: (cfg.train_cfg.get("max_epochs", 1), 1.0)
    samples = []
    with outputs.create_group("browse") as directory:
        for index, draw in enumerate(islice(sampler, count)):
            image, boxes = _unpack_sample(dataset[draw])
            name = f"sample_{index:04d}.png"
            write_image(directory / name, draw_boxes(image, boxes, cfg.classes))
            samples.append({"path": str(outputs.path / name), "box_count": len(boxes.labels)})
    say(f"Wrote {len(samples)} samples to {outputs.path}")
    return {"samples": samples}


def _unpack_sample(sample: dict) -> tuple[np.ndarray, Boxes]:
    """Return the BGR image and the targets of a pipeline's output, packed or not."""
    if "data_samples" in sample:
        instances = sample["data_samples"].gt_instances
        image = sample["inputs"].permute(1, 2, 0).numpy()
        boxes, labels = instances.bboxes, instances.labels.numpy()
    else:
        image, boxes, labels = sample["img"], sample["gt_bboxes"], sample["gt_bboxes_labels"]
    targets = Boxes(get_box_tensor(boxes).numpy(), np.ones(len(labels)), labels)
    return np.ascontiguousarray(image.clip(0, 255), np.uint8), targets
