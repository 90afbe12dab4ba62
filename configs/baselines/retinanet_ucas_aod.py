# RetinaNet (arXiv 1708.02002) on ResNet-101, under LC-YOLO's recipe.
_base_ = [
    "../_base_/models/resnet_fpn.py",
    "../_base_/datasets/ucas_aod.py",
    "../_base_/schedules/averaged.py",
    "../_base_/runtime.py",
]

model = dict(
    type="RetinaNet",
    backbone=dict(depth=101, init_cfg=dict(checkpoint="torchvision://resnet101")),
    neck=dict(add_extra_convs="on_input"),
    bbox_head=dict(
        type="RetinaHead",
        num_classes=2,
        in_channels=256,
        loss_cls=dict(type="FocalLoss", use_sigmoid=True),
        loss_bbox=dict(type="L1Loss"),
    ),
    train_cfg=dict(assigner=dict(type="MaxIoUAssigner", pos_iou_thr=0.5, neg_iou_thr=0.4)),
)
default_hooks = dict(param_scheduler=dict(curve="cosine", lr_factor=0.2))
