"""YOLOv5's moving average of the weights."""

import math
from typing import Any

import torch
from mmengine.hooks import EMAHook
from mmengine.registry import HOOKS
from mmengine.runner import Runner

from mmdet_uav.engine.loops import share_statistics


@HOOKS.register_module()
class StepEMAHook(EMAHook):
    """`EMAHook` that averages once an optimiser step, in one fused call.

    At step n, the weights and BN statistics get a share of
    `momentum + (1 - momentum) * exp(-n / gamma)`.
    """

    def __init__(self, momentum: float = 0.0001, gamma: float = 2000) -> None:
        super().__init__(momentum=momentum, update_buffers=True)
        self.momentum, self.gamma = momentum, gamma

    def before_train(self, runner: Runner) -> None:
        self.step_count = int(self.ema_model.steps)  # Reading it at each step would wait for a GPU.
        self.averages, self.sources = (
            [tensor for tensor in model.state_dict().values() if tensor.is_floating_point()]
            for model in (self.ema_model.module, self.src_model)
        )

    def after_train_iter(self, runner: Runner, *args: Any, **kwargs: Any) -> None:
        if getattr(runner.optim_wrapper, "stepped", True):
            self.step_count = steps = self.step_count + 1
            self.ema_model.steps.fill_(steps)
            share = self.momentum + (1 - self.momentum) * math.exp(-steps / self.gamma)
            torch._foreach_lerp_(self.averages, self.sources, share if steps > 1 else 1.0)

    def after_train_epoch(self, runner: Runner) -> None:
        share_statistics(self.ema_model.module)
