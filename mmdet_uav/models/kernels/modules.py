"""Puts the kernels under a built model's layers, ours and upstream's alike."""

from typing import Any

import torch
from mmcv.cnn import ConvModule
from torch import Tensor, nn

from mmdet_uav.models.kernels import dense, winograd
from mmdet_uav.models.kernels.depthwise import Depthwise
from mmdet_uav.models.kernels.norm import LINEAR, RELU, SILU, NormAct
from mmdet_uav.models.kernels.views import empty, supported
from mmdet_uav.models.layers.ghost import GhostConv

_ACTIVATIONS = {type(None): LINEAR, nn.ReLU: RELU, nn.SiLU: SILU}


def _activation(module: ConvModule) -> int | None:
    return _ACTIVATIONS.get(type(getattr(module, "activate", None)))


def _kind(conv: nn.Conv2d) -> str | None:
    """Which kernel suits this convolution: "depthwise", "winograd", "dense" or None."""
    k, s = conv.kernel_size[0], conv.stride[0]
    geometry = conv.kernel_size, conv.stride, conv.padding, conv.dilation, conv.padding_mode
    if conv.bias is not None or geometry != ((k, k), (s, s), ((k - 1) // 2,) * 2, (1, 1), "zeros"):
        return None
    if conv.groups == conv.in_channels == conv.out_channels and k % 2:
        return "depthwise"
    if conv.groups > 1 or k == 1 or conv.in_channels < dense.MIN_CHANNELS:
        return None
    widths = conv.in_channels, conv.out_channels
    tiled = (k, s) == (3, 1) and all(n >= winograd.MIN_CHANNELS and n % 8 == 0 for n in widths)
    return "winograd" if tiled else "dense"


class KernelConvModule(ConvModule):
    """A `ConvModule` that takes the kernels while it trains on a CPU."""

    def applies(self, x: Tensor) -> bool:
        norm = self.norm  # It may since have been frozen, folded away or made a SyncBN.
        if type(norm) is not nn.BatchNorm2d or not norm.training or torch.compiler.is_compiling():
            return False
        half = torch.is_autocast_enabled("cpu") and torch.get_autocast_dtype("cpu") == torch.half
        pixels = x.numel() // x.shape[1] // self.conv.stride[0] ** 2
        return supported(x, self.out_channels) and not half and pixels > 1

    def convolve(self, x: Tensor) -> Tensor:
        conv, stride = self.conv, self.conv.stride[0]
        if self.kind == "depthwise":
            return Depthwise.apply(x, conv.weight, stride)
        large = x.shape[2] * x.shape[3] >= dense.MIN_PIXELS * stride**2
        exact = x.dtype == torch.float32 and not torch.is_autocast_enabled("cpu")
        if self.kind == "winograd" and exact:
            return winograd.Winograd.apply(x, conv.weight)
        if self.kind == "dense" and dense.SLOW_IN_ONEDNN and large and exact:
            return dense.Dense.apply(x, conv.weight, stride, conv.padding[0])
        return conv(x)

    def finish(self, x: Tensor, *into: Tensor) -> Tensor:
        norm = self.norm
        return NormAct.apply(x, norm.weight, norm.bias, norm, _activation(self), list(into))

    def forward(self, x: Tensor, activate: bool = True, norm: bool = True) -> Tensor:
        if activate and norm and self.applies(x):
            return self.finish(self.convolve(x))
        return super().forward(x, activate, norm)


class _Joined(torch.autograd.Function):
    """The concatenation of two halves that were written side by side into `whole[0]`."""

    @staticmethod
    def forward(ctx: Any, first: Tensor, second: Tensor, whole: list[Tensor]) -> Tensor:
        return whole[0].detach()

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple:
        return *grad.chunk(2, 1), None


class KernelGhostConv(GhostConv):
    """A `GhostConv` that writes each half straight into its output."""

    def forward(self, x: Tensor) -> Tensor:
        if not (self.primary.applies(x) and self.cheap.applies(x)):
            return super().forward(x)
        raw = self.primary.convolve(x)
        whole = empty(raw, 2 * raw.shape[1], *raw.shape[2:])
        first, second = whole.chunk(2, 1)
        y = self.primary.finish(raw, first)
        return _Joined.apply(y, self.cheap.finish(self.cheap.convolve(y), second), [whole])


def _has_kernels(module: nn.Module) -> bool:
    return (
        type(module) is ConvModule
        and module.order == ("conv", "norm", "act")
        and type(module.conv) is nn.Conv2d
        and not module.with_explicit_padding
        and not module.with_spectral_norm
        and isinstance(module.norm, nn.BatchNorm2d)
        and module.norm.affine
        and module.norm.track_running_stats
        and module.norm.momentum is not None
        and _activation(module) is not None
    )


def use_kernels(model: nn.Module) -> None:
    """Change the class of each layer that has kernels. Its weights and hooks stay as they are."""
    for module in model.modules():
        if type(module) is GhostConv and all(map(_has_kernels, module.children())):
            module.__class__ = KernelGhostConv
        elif _has_kernels(module):
            module.__class__ = KernelConvModule
            module.kind = _kind(module.conv)  # type: ignore[arg-type, assignment]
