_base_ = ["../_base_/models/gcl_yolo.py", "../_base_/short.py"]

model = dict(
    backbone=dict(widen_factor=0.25),
    neck=dict(widen_factor=0.25),
    bbox_head=dict(head_module=dict(widen_factor=0.25)),
)
