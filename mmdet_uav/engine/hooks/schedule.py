"""YOLOv5's schedule of learning rate, momentum, weight decay and accumulation."""

import math
from typing import Any

from mmengine.hooks import Hook
from mmengine.registry import HOOKS
from mmengine.runner import Runner

from mmdet_uav.core.errors import UserError
from mmdet_uav.engine.loops import UAVTrainLoop
from mmdet_uav.engine.optim import SummingOptimWrapper

CURVES = {"linear": lambda t: t, "cosine": lambda t: (1 - math.cos(math.pi * t)) / 2}


@HOOKS.register_module()
class ScheduleHook(Hook):
    """Sets each value from the loop's position alone, so a resumed run needs no state.

    The rates are those of MMYOLO's `YOLOv5ParamSchedulerHook`, including its lag of one epoch
    after the warm-up. Unlike it, this takes the run's length from the loop.

    Args:
        curve: "linear" or "cosine".
        lr_factor: The final learning rate as a share of the first.
        warmup_epochs: The warm-up takes this long,
        warmup_min_iters: or this many batches if that is longer,
        warmup_max_share: but no more than this share of the run.
        warmup_bias_lr: The biases' rate falls from here while the others' rises from 0.
        warmup_momentum: Momentum rises from here.
        by_epoch: If false, the rate follows the curve batch by batch, with no lag.
    """

    priority = 9  # Ahead of the hook that records the rate.

    def __init__(
        self,
        curve: str = "linear",
        lr_factor: float = 0.01,
        warmup_epochs: float = 3,
        warmup_min_iters: int = 1000,
        warmup_max_share: float = 0.1,
        warmup_bias_lr: float = 0.1,
        warmup_momentum: float = 0.8,
        by_epoch: bool = True,
    ) -> None:
        if curve not in CURVES:
            raise UserError(f"curve must be one of {list(CURVES)}, not {curve!r}.")
        self.curve, self.lr_factor = CURVES[curve], lr_factor
        self.warmup_epochs, self.warmup_min_iters = warmup_epochs, warmup_min_iters
        self.warmup_max_share = warmup_max_share
        self.warmup_bias_lr, self.warmup_momentum = warmup_bias_lr, warmup_momentum
        self.by_epoch, self.accumulate, self.decay_scale = by_epoch, 1, 1.0

    def before_train(self, runner: Runner) -> None:
        if runner.param_schedulers or not isinstance(runner.train_loop, UAVTrainLoop):
            raise UserError(
                "ScheduleHook needs UAVTrainLoop, and would override `param_scheduler`. To use "
                "MMEngine's schedulers, set default_hooks.param_scheduler to "
                "dict(_delete_=True, type='ParamSchedulerHook')."
            )
        wrapper = runner.optim_wrapper
        for group in wrapper.optimizer.param_groups:
            for key in group.keys() & {"lr", "momentum", "weight_decay"}:
                group.setdefault(f"initial_{key}", group[key])
        batch = runner.train_dataloader.batch_size * runner.world_size
        if nominal := getattr(wrapper, "nominal_batch", None):
            self.accumulate = max(round(nominal / batch), 1)
            self.decay_scale = batch * self.accumulate / nominal
        runner.message_hub.update_info("effective_batch", batch * self.accumulate)

    def before_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None) -> None:
        loop, wrapper = runner.train_loop, runner.optim_wrapper
        per_epoch = len(loop.dataloader)
        full = max(round(self.warmup_epochs * per_epoch), self.warmup_min_iters, 1)
        longest = self.warmup_max_share * loop.max_epochs or math.ulp(1)
        warm = min(max(runner.iter / full, loop.position / longest), 1)

        epoch = int(loop.position) if self.by_epoch else loop.position
        if self.by_epoch and epoch > min(full / per_epoch, longest):
            epoch -= 1
        factor = 1 + (self.lr_factor - 1) * self.curve(epoch / loop.max_epochs)

        def ramp(start: float, end: float) -> float:
            return start + (end - start) * warm

        for group in wrapper.optimizer.param_groups:
            start = self.warmup_bias_lr if group.get("is_bias") else 0.0
            group["lr"] = ramp(start, group["initial_lr"] * factor)
            group["weight_decay"] = group["initial_weight_decay"] * self.decay_scale
            if "momentum" in group:
                group["momentum"] = ramp(self.warmup_momentum, group["initial_momentum"])
        if isinstance(wrapper, SummingOptimWrapper):
            # An epoch ends with a step, so that no gradient is pending at a checkpoint.
            wrapper.accumulate = 1 if loop.ends_epoch else round(ramp(1, self.accumulate))
