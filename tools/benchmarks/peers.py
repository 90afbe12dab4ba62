"""The rivals of the training benchmarks, set up on the same data."""

import os
from pathlib import Path
from typing import Any

from mmengine import Config

import mmdet_uav.registry  # noqa: F401
from mmdet_uav.apis.data import convert_data
from mmdet_uav.datasets.source import open_data

os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="0", YOLO_VERBOSE="0")


def convert_for_peers(data: str | Path, folder: Path) -> None:
    for form in ("coco", "yolo"):
        convert_data(data, form, folder / form)


def stock_config(ours: Config, converted: Path) -> Config:
    """Return a resolved config's model and recipe on MMYOLO's own parts, for a plain Runner.

    That is upstream's data set, transforms, head, optimiser, schedule and EMA, in float32 with
    plain layers. Only the backbone, the neck, Focal-EIoU and the validation are ours.
    """
    cfg = Config(ours.to_dict())
    cfg.pop("resolved_for")
    size, step = cfg.input_size, cfg.train_dataloader.dataset.pipeline[0]
    grey = step.get("pad_value", 114)
    load = [dict(type="LoadImageFromFile"), dict(type="LoadAnnotations", with_bbox=True)]
    affine = dict(type="YOLOv5RandomAffine", max_rotate_degree=0, max_shear_degree=0)
    affine.update(scaling_ratio_range=(0.5, 1.5), border_val=(grey,) * 3)
    if step.get("mosaic", 1):
        layout = dict(type="Mosaic", img_scale=(size, size), pad_val=grey, pre_transform=load)
        affine.update(border=(-size // 2, -size // 2))
    else:
        layout = dict(type="LetterResize", scale=(size, size), pad_val=dict(img=grey))
    finish = [
        dict(type="YOLOv5HSVRandomAug"),
        dict(type="mmdet.RandomFlip", prob=0.5),
        dict(type="mmdet.PackDetInputs", meta_keys=("img_id",)),
    ]
    cfg.train_dataloader = dict(
        batch_size=cfg.train_dataloader.batch_size,
        num_workers=cfg.train_dataloader.get("num_workers", 0),
        sampler=dict(type="DefaultSampler", shuffle=True),
        collate_fn=dict(type="yolov5_collate"),
        dataset=dict(
            type="YOLOv5CocoDataset",
            metainfo=dict(classes=open_data(converted / "coco").classes),
            data_root=str(converted / "coco"),
            ann_file="annotations/instances_train.json",
            data_prefix=dict(img="images/train"),
            pipeline=[*load, layout, affine, *finish],
        ),
    )
    cfg.model.type, cfg.model.bbox_head.type = "YOLODetector", "YOLOv5Head"
    cfg.model.data_preprocessor.type = "YOLOv5DetDataPreprocessor"
    optimizer = {k: v for k, v in cfg.optim_wrapper.optimizer.items() if k != "foreach"}
    cfg.optim_wrapper = dict(
        type="OptimWrapper", constructor="YOLOv5OptimizerConstructor", optimizer=optimizer
    )
    epochs, schedule = cfg.train_cfg.max_epochs, cfg.default_hooks.param_scheduler
    cfg.train_cfg = dict(by_epoch=True, max_epochs=epochs, val_interval=cfg.train_cfg.val_interval)
    cfg.default_hooks = dict(
        checkpoint=None,
        param_scheduler=dict(
            type="YOLOv5ParamSchedulerHook",
            scheduler_type=schedule.curve,
            lr_factor=schedule.lr_factor,
            max_epochs=epochs,
            warmup_mim_iter=schedule.get("warmup_min_iters", 1000),
        ),
    )
    cfg.custom_hooks = [
        dict(type="EMAHook", ema_type="ExpMomentumEMA", momentum=0.0001, update_buffers=True)
    ]
    cfg.log_level = "ERROR"
    return cfg


def ultralytics_trainer(converted: Path, **settings: Any) -> Any:
    """Return a trainer of YOLO26n from scratch, which neither validates, plots nor downloads."""
    import ultralytics.data.utils
    from ultralytics.engine import trainer
    from ultralytics.models.yolo.detect import DetectionTrainer

    trainer.check_amp = lambda *_: True  # On a GPU it would download a model to try it with.
    ultralytics.data.utils.check_font = lambda *_: None
    quiet = dict(val=False, plots=False, save=False, pretrained=False, verbose=False)
    where = dict(data=str(converted / "yolo" / "data.yaml"), project=str(converted / "runs"))
    return DetectionTrainer(overrides=dict(model="yolo26n.yaml") | quiet | where | settings)
