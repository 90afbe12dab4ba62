"""Makes `F.binary_cross_entropy` run in float32 under autocast, where CUDA's autocast raises.

Training uses mixed precision by default on a GPU, and the TOOD, AutoAssign, FreeAnchor and YOLACT
losses call this function. It is patched in torch, not in each caller, to cover `nn.BCELoss` and
third-party heads too. Outside autocast it is unchanged; CPU autocast already computes in float32.
"""

import functools
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor


def patch() -> None:
    original = F.binary_cross_entropy

    @functools.wraps(original)
    def binary_cross_entropy(
        input: Tensor, target: Tensor, weight: Tensor | None = None, *args: Any, **kwargs: Any
    ) -> Tensor:
        device_type = input.device.type
        if not (
            torch.amp.is_autocast_available(device_type) and torch.is_autocast_enabled(device_type)
        ):
            return original(input, target, weight, *args, **kwargs)
        weight = None if weight is None else weight.float()
        with torch.autocast(device_type, enabled=False):
            return original(input.float(), target.float(), weight, *args, **kwargs)

    F.binary_cross_entropy = binary_cross_entropy
