"""Depthwise convolution. oneDNN's gradient for a 5x5 kernel is 25 times slower than its forward."""

from typing import Any

import numpy as np
import torch
from numba import prange
from torch import Tensor

from mmdet_uav.models.kernels.simd import helper, kernel, load, store, zeros
from mmdet_uav.models.kernels.views import View, by_pixel, empty, lanes_for, view

ROWS = 8  # Output rows in one piece of work.

# The helpers work on one vector of channels. `i` is where the first tap reads in `x`, `at` where
# the output or its gradient is in `out`, and `t` where the first tap is in `taps` (k, k, C).
# They take `rows` rows of taps, and an image row is `line` values long.


@helper
def _one_pixel(
    learn: bool, x: View, out: View, taps: np.ndarray, place: tuple, columns: int, lanes: tuple
) -> None:
    i, at, t, rows, line = place
    k, _, channels = taps.shape
    a = load(out[0], at, lanes) if learn else zeros(lanes)
    for y in range(rows):
        for dx in range(columns):
            value, tap = load(x[0], i + y * line + dx * x[1], lanes), t + (y * k + dx) * channels
            if learn:
                store(taps, tap, load(taps, tap, lanes) + a * value)
            else:
                a = a + load(taps, tap, lanes) * value
    if not learn:
        store(out[0], at, a)


@helper
def _four_pixels(
    learn: bool, x: View, out: View, taps: np.ndarray, place: tuple, window: tuple, lanes: tuple
) -> None:
    """Four pixels side by side at stride 1, which share each tap and most of their inputs."""
    i, at, t, rows, line = place
    (data, step), (outs, pitch), channels = x, out, taps.shape[2]
    a = b = c = d = zeros(lanes)
    if learn:
        a, b = load(outs, at, lanes), load(outs, at + pitch, lanes)
        c, d = load(outs, at + 2 * pitch, lanes), load(outs, at + 3 * pitch, lanes)
    for _ in range(rows):
        p, q, r = load(data, i, lanes), load(data, i + step, lanes), load(data, i + 2 * step, lanes)
        for dx in range(len(window)):
            s, tap = load(data, i + (3 + dx) * step, lanes), load(taps, t, lanes)
            if learn:
                store(taps, t, tap + a * p + b * q + c * r + d * s)
            else:
                a, b, c, d = a + tap * p, b + tap * q, c + tap * r, d + tap * s
            p, q, r, t = q, r, s, t + channels
        i += line
    if not learn:
        store(outs, at, a)
        store(outs, at + pitch, b)
        store(outs, at + 2 * pitch, c)
        store(outs, at + 3 * pitch, d)


@helper
def _row(
    learn: bool,
    x: View,
    out: View,
    taps: np.ndarray,
    shape: np.ndarray,
    row: int,
    window: tuple,
    lanes: tuple,
) -> None:
    """Correlate one row of output, counted through the batch; or add its taps' gradient."""
    height, width, out_height, out_width, stride = shape[0], shape[1], shape[2], shape[3], shape[4]
    k, channels = len(window), taps.shape[2]
    top = row % out_height * stride - k // 2
    above = max(-top, 0)
    rows, start = min(k, height - top) - above, (row // out_height * height + top + above) * width
    column = 0
    while column < out_width:
        left = column * stride - k // 2
        before = max(-left, 0)
        four = stride == 1 and left >= 0 and left + 3 + k <= width
        i, at = (start + left + before) * x[1], (row * out_width + column) * out[1]
        for c in range(0, channels, len(lanes)):
            place = (i + c, at + c, (above * k + before) * channels + c, rows, width * x[1])
            if not four:
                _one_pixel(learn, x, out, taps, place, min(k, width - left) - before, lanes)
            elif learn:  # Spelt out, so that each case is compiled without the other's branches.
                _four_pixels(True, x, out, taps, place, window, lanes)
            else:
                _four_pixels(False, x, out, taps, place, window, lanes)
        column += 4 if four else 1


@kernel
def _run(
    learn: bool,
    x: np.ndarray,
    out: np.ndarray,
    taps: np.ndarray,
    shape: np.ndarray,
    window: tuple,
    lanes: tuple,
) -> None:
    rows = shape[5]
    for piece in prange((rows + ROWS - 1) // ROWS):
        first = np.intp(piece) * ROWS
        own = taps[np.intp(piece) if learn else 0]
        for row in range(first, min(first + ROWS, rows)):
            _row(learn, (x, shape[6]), (out, shape[7]), own, shape, row, window, lanes)


@helper
def _spread_row(
    x: View, grad: View, taps: np.ndarray, shape: np.ndarray, row: int, lanes: tuple
) -> None:
    """Write one row of the input's gradient, from the few outputs that read each pixel."""
    height, width, out_height, out_width, stride = shape[0], shape[1], shape[2], shape[3], shape[4]
    k, _, channels = taps.shape
    y, image = row % height + k // 2, row // height * out_height
    top, bottom = max((y - k) // stride + 1, 0), min(y // stride + 1, out_height)
    for column in range(width):
        reach = column + k // 2
        left, right = max((reach - k) // stride + 1, 0), min(reach // stride + 1, out_width)
        for c in range(0, channels, len(lanes)):
            total = zeros(lanes)
            for i in range(top, bottom):
                for j in range(left, right):
                    tap = ((y - i * stride) * k + reach - j * stride) * channels + c
                    at = ((image + i) * out_width + j) * grad[1] + c
                    total = total + load(taps, tap, lanes) * load(grad[0], at, lanes)
            store(x[0], (row * width + column) * x[1] + c, total)


@kernel
def _spread(
    x: np.ndarray, grad: np.ndarray, taps: np.ndarray, shape: np.ndarray, lanes: tuple
) -> None:
    for row in prange(shape[5] // shape[2] * shape[0]):
        _spread_row((x, shape[6]), (grad, shape[7]), taps, shape, np.intp(row), lanes)


def _arrays(x: Tensor, out: Tensor, stride: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    (source, pitch), (target, out_pitch) = view(x), view(out)
    shape = (*x.shape[2:], *out.shape[2:], stride, len(out) * out.shape[2], pitch, out_pitch)
    return source, target, np.array(shape)


def _taps(weight: Tensor) -> Tensor:
    return weight.detach().permute(1, 2, 3, 0).contiguous()


def _launch(x: Tensor, out: Tensor, taps: Tensor, stride: int, learn: bool) -> None:
    source, target, shape = _arrays(x, out, stride)
    window = (0,) * taps.shape[1]  # Like `lanes`, a length that the compiler knows.
    _run(learn, source, target, taps.numpy(), shape, window, lanes_for(x))


def _correlate(x: Tensor, weight: Tensor, stride: int) -> Tensor:
    out = empty(x, x.shape[1], *(-(-side // stride) for side in x.shape[2:]))
    _launch(x, out, _taps(weight), stride, learn=False)
    return out


def _input_gradient(x: Tensor, weight: Tensor, grad: Tensor, stride: int) -> Tensor:
    """At stride 2 in bfloat16, oneDNN's is over ten times slower."""
    if stride == 1:
        return _correlate(grad, weight.flip(2, 3), 1)
    grad_x = empty(x, *x.shape[1:])
    target, source, shape = _arrays(grad_x, grad, stride)
    _spread(target, source, _taps(weight)[0].numpy(), shape, lanes_for(x))
    return grad_x


class Depthwise(torch.autograd.Function):
    """`conv2d` with `weight` (C, 1, k, k), k odd, and padding k // 2."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, stride: int) -> Tensor:
        x, ctx.stride = by_pixel(x), stride
        ctx.save_for_backward(x, weight)
        return _correlate(x, weight, stride)

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(ctx: Any, grad: Tensor) -> tuple:
        (x, weight), grad = ctx.saved_tensors, by_pixel(grad)
        channels, _, k, _ = weight.shape
        grad_x = grad_weight = None
        if ctx.needs_input_grad[1]:
            pieces = torch.zeros(-(-len(grad) * grad.shape[2] // ROWS), k, k, channels)
            _launch(x, grad, pieces, ctx.stride, learn=True)
            grad_weight = pieces.sum(0, keepdim=True).permute(3, 0, 1, 2)
        if ctx.needs_input_grad[0]:
            grad_x = _input_gradient(x, weight, grad, ctx.stride)
        return grad_x, grad_weight, None
