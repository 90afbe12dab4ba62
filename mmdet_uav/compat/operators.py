"""Stands in for mmcv's compiled operators with torchvision's. A compiled mmcv is left alone."""

import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import BuiltinImporter, ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import Any, NoReturn

import torch
import torchvision.ops
from torch import Tensor

from mmdet_uav.core.errors import UserError

Pair = int | tuple[int, int]


def _needs_compiled(name: str) -> UserError:
    return UserError(
        f"The operator '{name}' needs a compiled mmcv 2.0.1, but mmcv-lite 2.0.1 is installed. "
        "Use a part that does without it, or install beside a compiled mmcv (docs/install.md)."
    )


class _Extension(ModuleType):
    """`mmcv._ext`: every operator can be imported, and all but NMS raise when called."""

    @staticmethod
    def nms(boxes: Tensor, scores: Tensor, iou_threshold: float, offset: int) -> Tensor:
        boxes = boxes.float() + boxes.new_tensor([0, 0, offset, offset])
        return torchvision.ops.nms(boxes, scores.float(), iou_threshold)

    def __getattr__(self, name: str) -> Callable[..., NoReturn]:
        if name.startswith("__"):
            raise AttributeError(name)

        def missing(*args: Any, **kwargs: Any) -> NoReturn:
            raise _needs_compiled(name)

        return missing


def _in_float32(operator: Callable[..., Tensor], *args: Any) -> Tensor:
    """torchvision has no bfloat16 kernels, and does not always cast under autocast."""
    x = args[0]
    half = (torch.float16, torch.bfloat16)
    exact = (a.float() if isinstance(a, Tensor) and a.dtype in half else a for a in args)
    with torch.autocast(x.device.type, enabled=False):
        return operator(*exact).to(x.dtype)


# The signatures are mmcv's. torchvision infers both kinds of group from the tensors' shapes.


def deform_conv2d(
    input: Tensor,
    offset: Tensor,
    weight: Tensor,
    stride: Pair = 1,
    padding: Pair = 0,
    dilation: Pair = 1,
    groups: int = 1,
    deform_groups: int = 1,
    bias: bool = False,
    im2col_step: int = 32,
) -> Tensor:
    return modulated_deform_conv2d(input, offset, None, weight, None, stride, padding, dilation)


def modulated_deform_conv2d(
    input: Tensor,
    offset: Tensor,
    mask: Tensor | None,
    weight: Tensor,
    bias: Tensor | None = None,
    stride: Pair = 1,
    padding: Pair = 0,
    dilation: Pair = 1,
    groups: int = 1,
    deform_groups: int = 1,
) -> Tensor:
    args = input, offset, weight, bias, stride, padding, dilation, mask
    return _in_float32(torchvision.ops.deform_conv2d, *args)


def roi_align(
    input: Tensor,
    rois: Tensor,
    output_size: Pair,
    spatial_scale: float = 1.0,
    sampling_ratio: int = 0,
    pool_mode: str = "avg",
    aligned: bool = True,
) -> Tensor:
    if pool_mode != "avg":
        raise _needs_compiled(f"roi_align(pool_mode={pool_mode})")
    args = input, rois, output_size, spatial_scale, sampling_ratio, aligned
    return _in_float32(torchvision.ops.roi_align, *args)


def sigmoid_focal_loss(
    input: Tensor,
    target: Tensor,
    gamma: float = 2.0,
    alpha: float = 0.25,
    weight: Tensor | None = None,
    reduction: str = "mean",
) -> Tensor:
    """`target` holds class indices, with the class count for background."""
    one_hot = target[:, None] == torch.arange(input.shape[1], device=input.device)
    loss = torchvision.ops.sigmoid_focal_loss(input, one_hot.to(input.dtype), alpha, gamma)
    if weight is not None:
        loss = loss * weight[target][:, None]
    if reduction == "none":
        return loss
    return loss.sum() / len(input) if reduction == "mean" else loss.sum()


ROUTED: dict[str, Callable[..., Tensor]] = {
    "deform_conv": deform_conv2d,
    "modulated_deform_conv": modulated_deform_conv2d,
    "roi_align": roi_align,
    "focal_loss": sigmoid_focal_loss,
}


def patch() -> None:
    if find_spec("mmcv._ext") is not None:
        return
    extension = _Extension("mmcv._ext")
    # `mmcv_full_available` looks for a module spec.
    extension.__spec__ = ModuleSpec("mmcv._ext", BuiltinImporter())
    sys.modules["mmcv._ext"] = extension
    # mmcv's layers use the name in their own module, and mmdet the one in `mmcv.ops`.
    for module, function in ROUTED.items():
        setattr(import_module(f"mmcv.ops.{module}"), function.__name__, function)
        setattr(import_module("mmcv.ops"), function.__name__, function)
