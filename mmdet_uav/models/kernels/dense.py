"""Ordinary convolution, with the weights' gradient as matrix products.

In float32 on AVX2, oneDNN's own runs at a sixth to two thirds of its forward pass's rate.
"""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

SLOW_IN_ONEDNN = torch.backends.cpu.get_cpu_capability() == "AVX2"
MIN_CHANNELS = 4  # On an image's three, oneDNN's is the faster.
MIN_PIXELS = 256  # Smaller output maps make products too small to gain.
STRIP_PIXELS, STRIP_VALUES = 400, 2**17  # A strip has at least the first, and fits in a cache.


def _weight_gradient(x: Tensor, grad: Tensor, k: int, stride: int, padding: int) -> Tensor:
    """Multiply strips of the gradient by the input's patches, an image to each thread."""
    x, grad = x.permute(0, 2, 3, 1), grad.permute(0, 2, 3, 1)
    (_, rows, columns, outputs), inputs = grad.shape, x.shape[3]
    group, patch = min(torch.get_num_threads(), len(x)), k * k * inputs
    strip = max(STRIP_VALUES // (columns * patch), -(-STRIP_PIXELS // columns))
    sums = x.new_zeros(group, outputs, patch)
    for images, grads in zip(x.split(group), grad.split(group), strict=True):
        padded = F.pad(images, (0, 0, *[padding] * 4)).contiguous()
        image, line = padded.stride()[:2]
        steps = (image, line * stride, inputs * stride, line, 1)
        patches = padded.as_strided((len(images), rows, columns, k, k * inputs), steps)
        for a, b in zip(grads.split(strip, 1), patches.split(strip, 1), strict=True):
            sums[: len(a)].baddbmm_(a.flatten(1, 2).mT, b.reshape(len(b), -1, patch))
    return sums.sum(0).view(outputs, k, k, inputs).permute(0, 3, 1, 2)


def _input_gradient(x: Tensor, weight: Tensor, grad: Tensor, stride: int, padding: int) -> Tensor:
    """oneDNN's."""
    geometry = [stride] * 2, [padding] * 2, [1, 1], False, [0, 0], 1
    backward = torch.ops.aten.convolution_backward
    return backward(grad, x, weight, None, *geometry, [True, False, False])[0]


class Dense(torch.autograd.Function):
    """`conv2d` with a square kernel, and no bias, groups or dilation."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, stride: int, padding: int) -> Tensor:
        ctx.geometry = stride, padding
        ctx.save_for_backward(x, weight)
        return F.conv2d(x, weight, None, stride, padding)

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(ctx: Any, grad: Tensor) -> tuple:
        x, weight = ctx.saved_tensors
        grad_x = grad_weight = None
        if ctx.needs_input_grad[0]:
            grad_x = _input_gradient(x, weight, grad, *ctx.geometry)
        if ctx.needs_input_grad[1]:
            grad_weight = _weight_gradient(x, grad, weight.shape[2], *ctx.geometry)
        return grad_x, grad_weight, None, None
