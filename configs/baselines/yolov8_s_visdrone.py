# YOLOv8-S.
_base_ = [
    "../_base_/models/detector.py",
    "../_base_/datasets/visdrone.py",
    "../_base_/schedules/yolov5.py",
    "../_base_/runtime.py",
]

_scale = dict(deepen_factor=0.33, widen_factor=0.5)
_channels = [256, 512, 1024]
model = dict(
    backbone=dict(type="YOLOv8CSPDarknet", **_scale),
    neck=dict(type="YOLOv8PAFPN", in_channels=_channels, out_channels=_channels, **_scale),
    bbox_head=dict(
        type="YOLOv8Head",
        head_module=dict(
            type="YOLOv8HeadModule", num_classes=10, in_channels=_channels, widen_factor=0.5
        ),
    ),
    train_cfg=dict(
        assigner=dict(
            type="BatchTaskAlignedAssigner",
            num_classes=10,
            topk=10,
            alpha=0.5,
            use_ciou=True,
            eps=1e-9,
        )
    ),
)
optim_wrapper = dict(clip_grad=dict(max_norm=10))

del _scale, _channels
