_base_ = "./yolov5_v50_s_visdrone.py"

model = dict(
    backbone=dict(widen_factor=0.25),
    neck=dict(widen_factor=0.25),
    bbox_head=dict(head_module=dict(widen_factor=0.25)),
)
