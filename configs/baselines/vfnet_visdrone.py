# VarifocalNet (arXiv 2008.13367) on ResNet-50.
_base_ = [
    "../_base_/models/resnet_fpn.py",
    "../_base_/datasets/visdrone.py",
    "../_base_/schedules/averaged.py",
    "../_base_/runtime.py",
]

model = dict(
    type="VFNet",
    neck=dict(relu_before_extra_convs=True),
    bbox_head=dict(
        type="VFNetHead",
        num_classes=10,
        in_channels=256,
        stacked_convs=3,
        strides=[8, 16, 32, 64, 128],
    ),
    train_cfg=dict(assigner=dict(type="ATSSAssigner", topk=9)),
)
