# Kestrel's recipe. An epoch is one crop of each image, so it is short.
_base_ = "./yolov5.py"

train_cfg = dict(max_epochs=1000, val_interval=20)
optim_wrapper = dict(
    nominal_batch=None,
    optimizer=dict(_delete_=True, type="MuonAdamW", lr=0.005, momentum=0.95, weight_decay=0.05),
    paramwise_cfg=dict(custom_keys={"outputs": dict(decay_mult=0)}),
)
default_hooks = dict(
    param_scheduler=dict(
        by_epoch=False, lr_factor=0.01, warmup_epochs=0, warmup_min_iters=100, warmup_bias_lr=0.0
    ),
    ema=dict(momentum=0.01, gamma=100),
)
