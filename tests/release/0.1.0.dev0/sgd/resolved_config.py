auto_scale_lr = dict(base_batch_size=16, enable=False)
classes = [
    'pedestrian',
    'people',
    'bicycle',
    'car',
    'van',
    'truck',
    'tricycle',
    'awning-tricycle',
    'bus',
    'motor',
]
custom_imports = dict(
    allow_failed_imports=False, imports=[
        'mmdet_uav.registry',
    ])
data_root = 'data'
default_hooks = dict(
    checkpoint=dict(
        interval=1,
        max_keep_ckpts=3,
        save_best='coco/AP',
        type='RunCheckpointHook'),
    ema=dict(gamma=100, momentum=0.01, type='StepEMAHook'),
    logger=dict(interval=50, type='LoggerHook'),
    param_scheduler=dict(
        by_epoch=False,
        curve='linear',
        lr_factor=0.01,
        type='ScheduleHook',
        warmup_bias_lr=0.0,
        warmup_epochs=0,
        warmup_min_iters=100),
    progress=dict(type='ProgressHook'))
default_scope = 'mmyolo'
env_cfg = dict(
    cudnn_benchmark=False,
    dist_cfg=dict(backend='nccl'),
    mp_cfg=dict(mp_start_method='fork', opencv_num_threads=0))
input_size = 64
launcher = 'none'
load_from = None
log_level = 'INFO'
log_processor = dict(by_epoch=True, window_size=50)
model = dict(
    _scope_='mmyolo',
    backbone=dict(
        blocks=[
            0,
            0,
            0,
            0,
            0,
        ], type='KestrelNet', widths=[
            8,
            8,
            8,
            8,
            8,
        ]),
    bbox_head=dict(in_channels=[
        8,
        8,
    ], num_classes=10, type='KestrelHead'),
    data_preprocessor=dict(
        bgr_to_rgb=True,
        mean=[
            0.0,
            0.0,
            0.0,
        ],
        std=[
            255.0,
            255.0,
            255.0,
        ],
        type='UAVDataPreprocessor'),
    neck=dict(in_channels=[
        8,
        8,
        8,
    ], type='KestrelFPN'),
    test_cfg=dict(
        max_per_img=500,
        multi_label=True,
        nms=dict(iou_threshold=0.45, type='nms'),
        nms_pre=30000,
        score_thr=0.0,
        vote_iou=0.5),
    type='UAVDetector',
    use_syncbn=False)
optim_wrapper = dict(
    constructor='GroupedOptimConstructor',
    nominal_batch=None,
    optimizer=dict(
        foreach=True, lr=0.001, momentum=0.9, type='SGD', weight_decay=0.0005),
    paramwise_cfg=dict(custom_keys=dict(outputs=dict(decay_mult=0))),
    precision='float32',
    type='SummingOptimWrapper')
randomness = dict(seed=0)
resolved_for = dict(
    classes=[
        'pedestrian',
        'people',
        'bicycle',
        'car',
        'van',
        'truck',
        'tricycle',
        'awning-tricycle',
        'bus',
        'motor',
    ],
    data_root='data',
    input_size=64,
    num_classes=10)
resume = False
runner_type = 'UAVRunner'
test_cfg = dict(type='UAVTestLoop')
test_dataloader = dict(
    batch_size=1,
    dataset=dict(
        classes=[
            'pedestrian',
            'people',
            'bicycle',
            'car',
            'van',
            'truck',
            'tricycle',
            'awning-tricycle',
            'bus',
            'motor',
        ],
        data_root='data',
        pipeline=[
            dict(_scope_='mmdet_uav', type='LoadImageFromFile'),
            dict(size=64, type='FitImage'),
            dict(type='mmdet.PackDetInputs'),
        ],
        scored=True,
        split=None,
        test_mode=True,
        type='UAVDataset'),
    sampler=dict(shuffle=False, type='DefaultSampler'))
test_evaluator = dict(type='DroneMetric')
train_cfg = dict(
    max_epochs=3, minutes=None, type='UAVTrainLoop', val_interval=20)
train_dataloader = dict(
    batch_size=2,
    collate_fn=dict(type='stack_collate'),
    dataset=dict(
        classes=[
            'pedestrian',
            'people',
            'bicycle',
            'car',
            'van',
            'truck',
            'tricycle',
            'awning-tricycle',
            'bus',
            'motor',
        ],
        data_root='data',
        pipeline=[
            dict(crop=384, size=64, type='ObjectCrop'),
            dict(saturation=0.4, type='JitterHSV', value=0.3),
        ],
        split='train',
        type='UAVDataset'),
    sampler=dict(shuffle=True, type='SeededSampler'))
val_cfg = dict(type='UAVValLoop')
val_dataloader = dict(
    batch_size=1,
    dataset=dict(
        classes=[
            'pedestrian',
            'people',
            'bicycle',
            'car',
            'van',
            'truck',
            'tricycle',
            'awning-tricycle',
            'bus',
            'motor',
        ],
        data_root='data',
        pipeline=[
            dict(_scope_='mmdet_uav', type='LoadImageFromFile'),
            dict(size=64, type='FitImage'),
            dict(type='mmdet.PackDetInputs'),
        ],
        split='val',
        test_mode=True,
        type='UAVDataset'),
    sampler=dict(shuffle=False, type='DefaultSampler'))
val_evaluator = dict(type='DroneMetric')
visualizer = dict(
    name='visualizer',
    type='mmdet.DetLocalVisualizer',
    vis_backends=[
        dict(type='LocalVisBackend'),
    ])
