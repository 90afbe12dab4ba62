# TridentNet (arXiv 1901.01892) on ResNet-50. It tests with the middle branch alone.
_base_ = [
    "mmdet::_base_/models/faster-rcnn_r50-caffe-c4.py",
    "../_base_/datasets/visdrone.py",
    "../_base_/schedules/averaged.py",
    "../_base_/runtime.py",
]

model = dict(
    type="TridentFasterRCNN",
    data_preprocessor=dict(type="SampleDataPreprocessor"),
    backbone=dict(
        type="TridentResNet", trident_dilations=(1, 2, 3), num_branch=3, test_branch_idx=1
    ),
    roi_head=dict(
        type="TridentRoIHead", num_branch=3, test_branch_idx=1, bbox_head=dict(num_classes=10)
    ),
    train_cfg=dict(
        rpn_proposal=dict(max_per_img=500),
        rcnn=dict(sampler=dict(num=128, pos_fraction=0.5, add_gt_as_proposals=False)),
    ),
    test_cfg=dict(rcnn=dict(score_thr=0.001, nms=dict(iou_threshold=0.6), max_per_img=500)),
)
