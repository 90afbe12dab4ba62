# Faster R-CNN (arXiv 1506.01497) on ResNet-101 with FPN, under LC-YOLO's recipe.
_base_ = [
    "mmdet::_base_/models/faster-rcnn_r50_fpn.py",
    "../_base_/datasets/ucas_aod.py",
    "../_base_/schedules/averaged.py",
    "../_base_/runtime.py",
]

model = dict(
    data_preprocessor=dict(type="SampleDataPreprocessor"),
    backbone=dict(depth=101, init_cfg=dict(checkpoint="torchvision://resnet101")),
    roi_head=dict(bbox_head=dict(num_classes=2)),
    test_cfg=dict(rcnn=dict(score_thr=0.001, nms=dict(iou_threshold=0.6), max_per_img=500)),
)
default_hooks = dict(param_scheduler=dict(curve="cosine", lr_factor=0.2))
