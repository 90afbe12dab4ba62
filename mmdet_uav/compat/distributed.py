"""Lets the device be chosen, and several processes train on the CPU."""

import atexit
import gc
from typing import Any

import mmengine.device.utils
import mmengine.dist.utils
import torch
from mmengine.device import get_device
from mmengine.model import MMDistributedDataParallel, revert_sync_batchnorm

from mmdet_uav.core.errors import UserError

BEST_DEVICE = get_device()


def use_device(name: str | None) -> None:
    """Make MMEngine, which has no setting for it, use this device. None is the best present."""
    try:
        device = torch.device(name or BEST_DEVICE)
        if name:
            torch.empty(1, device=device)
    except (RuntimeError, AssertionError) as error:
        raise UserError(
            f"The device {name!r} is not available; the best one here is {BEST_DEVICE!r}."
        ) from error
    if device.type == "cuda" and device.index is not None:
        torch.cuda.set_device(device)
    mmengine.device.utils.DEVICE = device.type


def _end_gloo_threads() -> None:
    """One that frees a tensor as the interpreter ends aborts it (pytorch/pytorch#179291).

    They end with the last reference to their group, and a finished runner holds one in a cycle.
    That must go first: freed from there, the group would wait for them while holding the GIL.
    """
    gc.collect()
    if torch.distributed.is_initialized():
        torch.distributed.destroy_process_group()


def patch() -> None:
    init_process_group = mmengine.dist.utils._init_dist_pytorch
    init_wrapper = MMDistributedDataParallel.__init__

    def init_on_any_device(backend: str, init_backend: str = "torch", **kwargs: Any) -> None:
        if get_device() == "cpu":  # Upstream selects a CUDA device first.
            torch.distributed.init_process_group("gloo", **kwargs)
            atexit.register(_end_gloo_threads)
        else:
            init_process_group(backend, init_backend, **kwargs)

    def wrap_on_any_device(self: Any, module: torch.nn.Module, **kwargs: Any) -> None:
        if get_device() == "cpu":  # Neither `device_ids` nor SyncBN exists there.
            module = revert_sync_batchnorm(module)
            kwargs.pop("device_ids", None)
        init_wrapper(self, module, **kwargs)

    mmengine.dist.utils._init_dist_pytorch = init_on_any_device
    MMDistributedDataParallel.__init__ = wrap_on_any_device
