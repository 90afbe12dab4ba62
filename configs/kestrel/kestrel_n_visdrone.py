# Kestrel: plain dense convolutions, on more pixels.
_base_ = [
    "../_base_/models/detector.py",
    "../_base_/datasets/visdrone_crops.py",
    "../_base_/schedules/muon.py",
    "../_base_/runtime.py",
]

model = dict(
    backbone=dict(type="KestrelNet", widths=[16, 32, 64, 96, 128], blocks=[0, 1, 2, 3, 3]),
    neck=dict(type="KestrelFPN", in_channels=[64, 96, 128]),
    bbox_head=dict(type="KestrelHead", num_classes=10, in_channels=[64, 96]),
    # Lower scores add only time.
    test_cfg=dict(score_thr=0.01, nms=dict(iou_threshold=0.45), vote_iou=0.5),
)

# The nested values are written out too, so that a plain Runner can train this file.
input_size = 704
resolved_for = dict(input_size=input_size)
_base_.train_dataloader.dataset.pipeline[0].size = input_size
_base_.val_dataloader.dataset.pipeline[1].size = input_size
_base_.test_dataloader.dataset.pipeline[1].size = input_size
