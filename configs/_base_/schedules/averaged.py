# YOLOv5's recipe, for a loss that is a mean over its batch. The rate is then for 16 images.
_base_ = "./yolov5.py"

optim_wrapper = dict(nominal_batch=16, average=True, clip_grad=dict(max_norm=35))
default_hooks = dict(param_scheduler=dict(warmup_bias_lr=0.0))
