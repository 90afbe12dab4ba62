# Kestrel-S, wider, for a GPU.
_base_ = "./kestrel_s_visdrone.py"

model = dict(
    backbone=dict(widths=[24, 48, 96, 128, 192]),
    neck=dict(in_channels=[96, 128, 192]),
    bbox_head=dict(in_channels=[96, 128]),
)
