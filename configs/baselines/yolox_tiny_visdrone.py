# YOLOX-tiny (arXiv 2107.08430).
_base_ = [
    "../_base_/models/detector.py",
    "../_base_/datasets/visdrone.py",
    "../_base_/schedules/averaged.py",
    "../_base_/runtime.py",
]

_scale = dict(deepen_factor=0.33, widen_factor=0.375)
model = dict(
    init_cfg=dict(
        type="Kaiming",
        layer="Conv2d",
        a=5**0.5,
        distribution="uniform",
        mode="fan_in",
        nonlinearity="leaky_relu",
    ),
    backbone=dict(type="YOLOXCSPDarknet", **_scale),
    neck=dict(type="YOLOXPAFPN", in_channels=[256, 512, 1024], out_channels=256, **_scale),
    bbox_head=dict(
        type="YOLOXHead",
        head_module=dict(
            type="YOLOXHeadModule", num_classes=10, in_channels=256, widen_factor=0.375
        ),
    ),
    train_cfg=dict(assigner=dict(type="SimOTAAssigner", _scope_="mmdet")),
)
optim_wrapper = dict(nominal_batch=64)  # As upstream.

del _scale
