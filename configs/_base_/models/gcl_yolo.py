# GCL-YOLO-S (Remote Sensing 15(20), 4932): ghost blocks, heads at strides 4 to 16, Focal-EIoU.
_base_ = "./yolov5.py"

model = dict(
    backbone=dict(type="GhostCSPDarknet"),
    neck=dict(type="ELAPAN", in_channels=[128, 256, 512, 512], out_channels=[128, 256, 512]),
    bbox_head=dict(
        head_module=dict(in_channels=[128, 256, 512], featmap_strides=[4, 8, 16]),
        prior_generator=dict(
            # YOLOv5's, halved as the strides are. Training clusters its own.
            base_sizes=[
                [(5, 7), (8, 15), (17, 12)],
                [(15, 31), (31, 23), (30, 60)],
                [(58, 45), (78, 99), (187, 163)],
            ],
            strides=[4, 8, 16],
        ),
        loss_bbox=dict(type="FocalEIoULoss", iou_mode="eiou", gamma=0.5),
    ),
)
