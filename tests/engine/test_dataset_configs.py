"""Training on wrapped datasets, subsets and MMYOLO's own pipeline."""

import copy

import pytest
from mmengine.registry import RUNNERS

from mmdet_uav.apis.configs import load_config
from mmdet_uav.core.errors import UserError
from mmdet_uav.engine.checkpoint import read_checkpoint
from tests.builders import make_visdrone

CONFIG = "gcl_yolo_n_visdrone"


def load_wrapped_config(wrap):
    cfg = load_config(CONFIG, {"train_dataloader.num_workers": 0})
    cfg.train_dataloader.dataset = wrap(cfg.train_dataloader.dataset)
    return cfg


def test_nested_wrappers_train_on_two_datasets_and_resume(quick, tmp_path):
    other_root = str(make_visdrone(tmp_path / "other", train=2))

    def wrap(dataset):
        balanced = dict(type="ClassBalancedDataset", dataset=dataset, oversample_thr=0.1)
        other = dict(copy.deepcopy(dataset), data_root=other_root)
        repeated = dict(type="RepeatDataset", dataset=other, times=2)
        return dict(type="ConcatDataset", datasets=[balanced, repeated])

    cfg = load_wrapped_config(wrap)
    quick(tmp_path / "run", cfg)
    quick(tmp_path / "run", cfg, epochs=2, resume=True)
    meta = read_checkpoint(tmp_path / "run" / "epoch_2.pth")["meta"]
    assert meta["iter"] == 2 * (6 + 2 * 2) // 2
    assert meta["object_size"] > 0
    cfg.train_dataloader.dataset.datasets[0].dataset.pipeline[0].flip = 0.0
    with pytest.raises(UserError, match=r"flip=0\.5"):
        quick(tmp_path / "run", cfg, epochs=3, resume=True)


def test_the_tile_size_reaches_a_wrapped_dataset(data, tmp_path):
    cfg = load_wrapped_config(lambda dataset: dict(type="RepeatDataset", dataset=dataset, times=2))
    cfg.merge_from_dict({"train_dataloader.dataset.tile_size": 64})
    cfg.update(data_root=str(data), input_size=64, work_dir=str(tmp_path))
    dataset = RUNNERS.build(cfg).train_dataloader.dataset
    assert dataset.dataset.tile_size == 64 and len(dataset) > 2 * 6


def test_indices_restrict_training_and_validation(quick, tmp_path):
    options = {"train_dataloader.dataset.indices": 4, "val_dataloader.dataset.indices": [4, 1]}
    run = quick(tmp_path, cfg_options=options)
    assert read_checkpoint(tmp_path / "epoch_1.pth")["meta"]["iter"] == 2
    assert run.scores["images"] == 2


def test_mmyolo_pipeline_trains_and_follows_the_input_size(quick, tmp_path):
    load = [dict(type="LoadImageFromFile"), dict(type="LoadAnnotations", with_bbox=True)]
    mosaic = [
        dict(type="Mosaic", img_scale=(640, 640), pre_transform=load),
        dict(type="YOLOv5RandomAffine", border=(-320, -320)),
    ]
    mixup = dict(type="YOLOv5MixUp", pre_transform=[*load, *mosaic])
    pack = dict(type="mmdet.PackDetInputs", meta_keys=("img_id",))
    pipeline = [*load, *mosaic, mixup, dict(type="mmdet.RandomFlip", prob=0.5), pack]
    cfg = load_config(CONFIG, {"train_dataloader.dataset.pipeline": pipeline})
    quick(tmp_path / "run", cfg)
    resolved = load_config(tmp_path / "run" / "resolved_config.py", {"work_dir": str(tmp_path)})
    batch = next(iter(RUNNERS.build(resolved).train_dataloader))
    assert batch["inputs"].shape == (2, 3, 64, 64)
    assert len(batch["data_samples"]["bboxes_labels"]) > 0
    with pytest.raises(UserError, match="reads whole image files"):
        quick(tmp_path / "tiled", cfg, tile=64)
