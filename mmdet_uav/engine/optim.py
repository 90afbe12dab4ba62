"""Parameter groups, gradient accumulation and mixed precision, as YOLOv5 trains."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from mmengine.device import get_device
from mmengine.model import is_model_wrapper
from mmengine.optim import DefaultOptimWrapperConstructor, OptimWrapper
from mmengine.registry import OPTIM_WRAPPER_CONSTRUCTORS, OPTIM_WRAPPERS, OPTIMIZERS
from torch import Tensor, nn

from mmdet_uav.core.errors import UserError
from mmdet_uav.engine.muon import MuonAdamW
from mmdet_uav.engine.speed import training_dtype

MAX_FAILED_STEPS = 25  # In a row. float16's loss scale needs up to 16 to settle.


@OPTIM_WRAPPER_CONSTRUCTORS.register_module()
class GroupedOptimConstructor(DefaultOptimWrapperConstructor):
    """Puts every trainable parameter in exactly one group, and decays only matrices and kernels.

    `paramwise_cfg` is MMEngine's. Parameters with equal settings share a group, and each group
    says in `is_bias` whether it takes the biases' warm-up.
    """

    def __init__(self, optim_wrapper_cfg: dict, paramwise_cfg: dict | None = None) -> None:
        undecayed = dict(norm_decay_mult=0, bias_decay_mult=0, flat_decay_mult=0)
        optim_wrapper_cfg["optimizer"].setdefault("weight_decay", 0.0)
        paramwise = {**undecayed, "bypass_duplicate": True, **(paramwise_cfg or {})}
        super().__init__(optim_wrapper_cfg, paramwise)

    def __call__(self, model: nn.Module) -> OptimWrapper:
        model = model.module if is_model_wrapper(model) else model  # type: ignore[assignment]
        biases = {id(p) for name, p in model.named_parameters() if name.endswith("bias")}
        singles: list[dict] = []
        self.add_params(singles, model)
        groups: dict[tuple, list[Tensor]] = {}
        for single in singles:
            (param,) = single["params"]
            lr, decay = single.get("lr", self.base_lr), single.get("weight_decay", self.base_wd)
            if param.requires_grad:
                groups.setdefault((lr, decay, id(param) in biases), []).append(param)
        params = [
            dict(params=members, lr=lr, weight_decay=decay, is_bias=is_bias)
            for (lr, decay, is_bias), members in groups.items()
        ]
        optimizer = OPTIMIZERS.build({**self.optimizer_cfg, "params": params})
        wrapper = {"type": "OptimWrapper", **self.optim_wrapper_cfg}
        return OPTIM_WRAPPERS.build(wrapper, default_args=dict(optimizer=optimizer))


@OPTIM_WRAPPERS.register_module()
class SummingOptimWrapper(OptimWrapper):
    """Sums the gradients of several batches, in mixed precision on any device.

    MMEngine averages them, but YOLO losses are already multiplied by the batch size. A step
    whose gradients are not finite is skipped; with SGD and `MuonAdamW` the device decides that, so
    the host never waits for it.

    Args:
        nominal_batch: Batches accumulate to about this many images. None never accumulates.
        average: Take their mean, for a loss that is not multiplied by the batch size.
        precision: "auto", "float32", "bfloat16" or "float16".
        clip_grad: As for `OptimWrapper`.

    Attributes:
        accumulate: Batches to a step. `ScheduleHook` sets it before each batch.
        stepped: Whether the last batch ended with an optimizer step.
    """

    def __init__(
        self,
        optimizer: torch.optim.Optimizer,
        nominal_batch: int | None = None,
        average: bool = False,
        precision: str = "auto",
        clip_grad: dict | None = None,
    ) -> None:
        super().__init__(optimizer, clip_grad=clip_grad)
        self.nominal_batch, self.dtype = nominal_batch, training_dtype(precision)
        self.scaler = torch.amp.GradScaler(get_device(), enabled=self.dtype == torch.float16)
        self.average, self.accumulate, self.stepped = average, 1, False
        self._pending = 0
        self._params = [param for group in optimizer.param_groups for param in group["params"]]
        device = self._params[0].device
        self._failure_count = torch.zeros(1, device=device)  # Consecutive skipped steps.
        self._host_failure_count = torch.zeros(1, pin_memory=device.type == "cuda")
        self._is_fused_sgd = (
            type(optimizer) is torch.optim.SGD
            and device.type in ("cpu", "cuda")
            and not any(group["dampening"] for group in optimizer.param_groups)
        )
        self._enable_fused_sgd()

    def _enable_fused_sgd(self) -> None:
        """Select torch's fused kernel, the only SGD that reads `found_inf`."""
        for group in self.optimizer.param_groups if self._is_fused_sgd else ():
            group.update(fused=True, foreach=False)
            # It needs the parameter's layout, and a skipped first step would not fill its own.
            for param in group["params"] if group["momentum"] else ():
                state, buffer = self.optimizer.state[param], torch.zeros_like(param)
                loaded = state.get("momentum_buffer")
                state["momentum_buffer"] = buffer if loaded is None else buffer.copy_(loaded)

    def should_sync(self) -> bool:
        return self._pending + 1 >= self.accumulate

    @contextmanager
    def optim_context(self, model: nn.Module) -> Iterator[None]:
        mixed = self.dtype != torch.float32
        with super().optim_context(model), torch.autocast(get_device(), self.dtype, mixed):
            yield

    def update_params(self, loss: Tensor, **_: Any) -> None:
        self.backward(self.scaler.scale(loss))
        self.finish_batch()

    def finish_batch(self, set_to_none: bool = True) -> None:
        """Count a batch whose gradients have been added, and take a step if one is due.

        Args:
            set_to_none: After a step, free the gradients instead of zeroing them in place.
        """
        self.stepped, batch_count = self.should_sync(), self._pending + 1
        self._pending = 0 if self.stepped else batch_count
        if not self.stepped:
            return
        self.scaler.unscale_(self.optimizer)
        grads = [param.grad for param in self._params if param.grad is not None]
        if self.average and batch_count > 1:
            torch._foreach_div_(grads, batch_count)
        found_inf = (~nn.utils.get_total_norm(grads).isfinite()).float()
        if self._is_fused_sgd or isinstance(self.optimizer, MuonAdamW):
            self.optimizer.found_inf = found_inf
            self.step()
        elif not found_inf:
            self.step()
        self.scaler.update()
        if set_to_none:
            self.zero_grad()
        else:
            torch._foreach_zero_(grads)
        self._failure_count.add_(1).mul_(found_inf)
        # On a GPU, the count read here is from a step or two earlier.
        self._host_failure_count.copy_(self._failure_count, non_blocking=found_inf.is_cuda)
        if self._host_failure_count.numpy()[0] >= MAX_FAILED_STEPS:
            raise diverged()

    def state_dict(self) -> dict:
        return {**super().state_dict(), "loss_scaler": self.scaler.state_dict()}

    def load_state_dict(self, state_dict: dict) -> None:
        if scaler := state_dict.pop("loss_scaler", None):
            self.scaler.load_state_dict(scaler)
        super().load_state_dict(state_dict)
        self._enable_fused_sgd()


def diverged() -> UserError:
    return UserError(
        "Training has diverged: the loss or the weights are no longer finite. The last good "
        "checkpoint is intact. Lower optim_wrapper.optimizer.lr, or set "
        "optim_wrapper.precision=float32."
    )
