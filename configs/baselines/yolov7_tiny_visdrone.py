# YOLOv7-tiny (arXiv 2207.02696).
_base_ = [
    "../_base_/models/yolov5.py",
    "../_base_/datasets/visdrone.py",
    "../_base_/schedules/yolov5.py",
    "../_base_/runtime.py",
]

_leaky = dict(type="LeakyReLU", negative_slope=0.1, inplace=True)
model = dict(
    backbone=dict(_delete_=True, type="YOLOv7Backbone", arch="Tiny", act_cfg=_leaky),
    neck=dict(
        _delete_=True,
        type="YOLOv7PAFPN",
        in_channels=[128, 256, 512],
        out_channels=[64, 128, 256],
        block_cfg=dict(type="TinyDownSampleBlock", middle_ratio=0.25),
        is_tiny_version=True,
        upsample_feats_cat_first=False,
        use_repconv_outs=False,
        act_cfg=_leaky,
    ),
    bbox_head=dict(
        type="YOLOv7Head",
        simota_candidate_topk=10,
        head_module=dict(type="YOLOv7HeadModule", in_channels=[128, 256, 512], widen_factor=1.0),
    ),
)
# The head's implicit terms take no weight decay upstream.
optim_wrapper = dict(paramwise_cfg=dict(custom_keys=dict(implicit=dict(decay_mult=0))))

del _leaky
