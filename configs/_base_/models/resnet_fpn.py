# What MMDetection's one-stage baselines share. The ResNet starts from ImageNet, as upstream's does.
model = dict(
    _scope_="mmdet",
    data_preprocessor=dict(
        type="SampleDataPreprocessor",
        mean=[123.675, 116.28, 103.53],
        std=[58.395, 57.12, 57.375],
        bgr_to_rgb=True,
    ),
    backbone=dict(
        type="ResNet",
        depth=50,
        frozen_stages=1,
        init_cfg=dict(type="Pretrained", checkpoint="torchvision://resnet50"),
    ),
    neck=dict(
        type="FPN",
        in_channels=[256, 512, 1024, 2048],
        out_channels=256,
        start_level=1,
        add_extra_convs="on_output",
        num_outs=5,
    ),
    train_cfg=dict(allowed_border=-1, pos_weight=-1),
    # The other models' selection. Here `nms_pre` is for each of five levels.
    test_cfg=dict(
        score_thr=0.001, nms_pre=6000, nms=dict(type="nms", iou_threshold=0.6), max_per_img=500
    ),
)
