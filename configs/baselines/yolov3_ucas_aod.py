# YOLOv3 (arXiv 1804.02767) on Darknet-53, under LC-YOLO's recipe.
_base_ = [
    "../_base_/datasets/ucas_aod.py",
    "../_base_/schedules/yolov5.py",
    "../_base_/runtime.py",
]

_summed = dict(type="CrossEntropyLoss", use_sigmoid=True, reduction="sum")
model = dict(
    _scope_="mmdet",
    type="YOLOV3",
    data_preprocessor=dict(
        type="SampleDataPreprocessor", mean=[0.0] * 3, std=[255.0] * 3, bgr_to_rgb=True
    ),
    backbone=dict(
        type="Darknet", init_cfg=dict(type="Pretrained", checkpoint="open-mmlab://darknet53")
    ),
    neck=dict(
        type="YOLOV3Neck", num_scales=3, in_channels=[1024, 512, 256], out_channels=[512, 256, 128]
    ),
    bbox_head=dict(
        type="YOLOV3Head",
        num_classes=2,
        in_channels=[512, 256, 128],
        loss_cls=_summed,
        loss_conf=_summed,
        loss_xy=dict(_summed, loss_weight=2.0),
        loss_wh=dict(type="MSELoss", reduction="sum", loss_weight=2.0),
    ),
    train_cfg=dict(assigner=dict(type="GridAssigner", pos_iou_thr=0.5, neg_iou_thr=0.5)),
    test_cfg=dict(
        score_thr=0.001, nms_pre=30000, nms=dict(type="nms", iou_threshold=0.6), max_per_img=500
    ),
)
# Its losses are sums over every cell, which need upstream's rate and clipping.
optim_wrapper = dict(optimizer=dict(lr=0.001), average=True, clip_grad=dict(max_norm=35))
default_hooks = dict(param_scheduler=dict(curve="cosine", lr_factor=0.2, warmup_bias_lr=0.0))

del _summed
