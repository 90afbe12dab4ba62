# TOOD (arXiv 2108.07755) on ResNet-50.
_base_ = [
    "../_base_/models/resnet_fpn.py",
    "../_base_/datasets/visdrone.py",
    "../_base_/schedules/averaged.py",
    "../_base_/runtime.py",
]

model = dict(
    type="TOOD",
    bbox_head=dict(
        type="TOODHead",
        num_classes=10,
        in_channels=256,
        stacked_convs=6,
        anchor_generator=dict(
            type="AnchorGenerator", ratios=[1.0], scales=[8], strides=[8, 16, 32, 64, 128]
        ),
        bbox_coder=dict(type="DeltaXYWHBBoxCoder", target_stds=[0.1, 0.1, 0.2, 0.2]),
        loss_cls=dict(type="QualityFocalLoss", use_sigmoid=True, activated=True),
        loss_bbox=dict(type="GIoULoss", loss_weight=2.0),
    ),
    train_cfg=dict(
        initial_epoch=4,
        initial_assigner=dict(type="ATSSAssigner", topk=9),
        assigner=dict(type="TaskAlignedAssigner", topk=13),
        alpha=1,
        beta=6,
    ),
)
