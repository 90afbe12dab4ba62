"""3x3 convolution by Winograd's F(4x4, 3x3) (Lavin and Gray, arXiv 1509.09308).

A tile of 4x4 outputs takes 36 multiplications for each pair of channels, in place of 144. They
are 36 matrix products, between cheap transforms of the tiles. The gradients are found likewise.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from numba import prange
from torch import Tensor

from mmdet_uav.models.kernels.simd import helper, kernel, load, store, zeros
from mmdet_uav.models.kernels.views import by_pixel, empty, lanes_for, view

MIN_CHANNELS = 16  # With fewer, the transforms cost more than they save.
TILES = 200  # Taken at a time, so that they stay in the cache between the passes.

_G = np.array([[6, 0, 0], [-4, -4, -4], [-4, 4, -4], [1, 2, 4], [1, -2, 4], [0, 0, 24]]) / 24
KERNEL_TRANSFORM = torch.tensor(np.kron(_G, _G), dtype=torch.float32)

# 6x6 inputs to a tile, a tile to 4x4 outputs, and the transpose of that for their gradients.
INPUT, OUTPUT, GRADIENT = range(3)

# Six pixels in a flat array: the first one's index, the step, and the range of those that exist.
Line = tuple[int, int, int, int]


@helper
def _get(array: np.ndarray, line: Line, i: int, c: int, lanes: tuple) -> Any:
    if line[2] <= i < line[3]:
        return load(array, line[0] + i * line[1] + c, lanes)
    return zeros(lanes)


@helper
def _put(array: np.ndarray, line: Line, i: int, c: int, value: Any) -> None:
    if i < line[3]:
        store(array, line[0] + i * line[1] + c, value)


@helper
def _transform_line(
    stage: int, x: np.ndarray, at: Line, out: np.ndarray, to: Line, channels: int, lanes: tuple
) -> None:
    for c in range(0, channels, len(lanes)):
        x0, x1, x2 = _get(x, at, 0, c, lanes), _get(x, at, 1, c, lanes), _get(x, at, 2, c, lanes)
        x3, x4, x5 = _get(x, at, 3, c, lanes), _get(x, at, 4, c, lanes), _get(x, at, 5, c, lanes)
        if stage == OUTPUT:
            p, q, r, s = x1 + x2, x1 - x2, x3 + x4, x3 - x4
            y = x0 + p + r, q + 2.0 * s, p + 4.0 * r, q + 8.0 * s + x5, p, p
        elif stage == INPUT:
            p, q, r, s = x4 - 4.0 * x2, x3 - 4.0 * x1, x4 - x2, 2.0 * (x3 - x1)
            y = 4.0 * x0 - 5.0 * x2 + x4, p + q, p - q, r + s, r - s, 4.0 * x1 - 5.0 * x3 + x5
        else:
            p, q, r, s = x0 + x2, x1 + x3, x0 + 4.0 * x2, 2.0 * x1 + 8.0 * x3
            y = x0, p + q, p - q, r + s, r - s, x3
        _put(out, to, 0, c, y[0])
        _put(out, to, 1, c, y[1])
        _put(out, to, 2, c, y[2])
        _put(out, to, 3, c, y[3])
        _put(out, to, 4, c, y[4])
        _put(out, to, 5, c, y[5])


@helper
def _transform_row(
    stage: int,
    image: np.ndarray,
    geometry: np.ndarray,
    row: int,
    tiles: np.ndarray,
    first: int,
    work: np.ndarray,
    lanes: tuple,
) -> None:
    """Move the batch's `row`-th row of tiles between `image` and `tiles[:, first:]`."""
    height, width, pitch = geometry[0], geometry[1], geometry[2]
    channels, plane = tiles.shape[2], tiles.shape[1] * tiles.shape[2]
    margin, side = (1, 6) if stage == INPUT else (0, 4)
    rows = (height + 3) // 4
    top = row % rows * 4 - margin
    for column in range((width + 3) // 4):
        left, tile = 4 * column - margin, (first + column) * channels
        corner = ((row // rows * height + top) * width + left) * pitch
        if stage == OUTPUT:
            for i in range(6):
                at, to = (tile + 6 * i * plane, plane, 0, 6), (6 * i * channels, channels, 0, 4)
                _transform_line(stage, tiles, at, work, to, channels, lanes)
            for j in range(min(4, width - left)):
                at = j * channels, 6 * channels, 0, 6
                to = corner + j * pitch, width * pitch, 0, min(4, height - top)
                _transform_line(stage, work, at, image, to, channels, lanes)
            continue
        low, high = max(-top, 0), min(side, height - top)
        for i in range(low, high):
            at = corner + i * width * pitch, pitch, max(-left, 0), min(side, width - left)
            to = 6 * i * channels, channels, 0, 6
            _transform_line(stage, image, at, work, to, channels, lanes)
        for j in range(6):
            at, to = (j * channels, 6 * channels, low, high), (tile + j * plane, 6 * plane, 0, 6)
            _transform_line(stage, work, at, tiles, to, channels, lanes)


@kernel
def _run(
    stage: int,
    image: np.ndarray,
    geometry: np.ndarray,
    start: int,
    tiles: np.ndarray,
    work: np.ndarray,
    lanes: tuple,
) -> None:
    for index in prange(len(work)):
        i = np.intp(index)
        first = i * (tiles.shape[1] // len(work))
        _transform_row(stage, image, geometry, start + i, tiles, first, work[i], lanes)


class _Tiles:
    """Moves rows of tiles from or to a channels-last tensor."""

    def __init__(self, x: Tensor) -> None:
        self.array, pitch = view(x)
        self.channels, self.lanes = x.shape[1], lanes_for(x)
        self.geometry = np.array([*x.shape[2:], pitch])
        self.rows, self.columns = len(x) * -(-x.shape[2] // 4), -(-x.shape[3] // 4)

    def spans(self) -> Iterator[range]:
        step = -(-TILES // self.columns)
        return (range(row, min(row + step, self.rows)) for row in range(0, self.rows, step))

    def move(self, stage: int, span: range, tiles: Tensor | None = None) -> Tensor:
        if tiles is None:
            tiles = torch.empty(36, len(span) * self.columns, self.channels)
        work = np.empty((len(span), 36 * self.channels), np.float32)
        _run(stage, self.array, self.geometry, span.start, tiles.numpy(), work, self.lanes)
        return tiles


def _convolve(x: Tensor, weight: Tensor) -> Tensor:
    outputs, inputs = weight.shape[:2]
    kernels = KERNEL_TRANSFORM @ weight.permute(2, 3, 1, 0).reshape(9, -1)
    out = empty(x, outputs, *x.shape[2:])
    source, target = _Tiles(x), _Tiles(out)
    for span in source.spans():
        target.move(OUTPUT, span, source.move(INPUT, span).bmm(kernels.view(36, inputs, outputs)))
    return out


def _weight_gradient(x: Tensor, grad: Tensor) -> Tensor:
    inputs, grads = _Tiles(x), _Tiles(grad)
    sums = torch.zeros(36, grads.channels, inputs.channels)
    for span in inputs.spans():
        sums.baddbmm_(grads.move(GRADIENT, span).mT, inputs.move(INPUT, span))
    return (KERNEL_TRANSFORM.T @ sums.flatten(1)).view(3, 3, *sums.shape[1:]).permute(2, 3, 0, 1)


class Winograd(torch.autograd.Function):
    """Float32 `conv2d` with a 3x3 kernel, stride 1 and padding 1, on channels in fours."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor) -> Tensor:
        x = by_pixel(x)
        ctx.save_for_backward(x, weight)
        return _convolve(x, weight)

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(ctx: Any, grad: Tensor) -> tuple:
        x, weight = ctx.saved_tensors
        grad = by_pixel(grad)
        for_x, for_weight = ctx.needs_input_grad
        return (
            _convolve(grad, weight.flip(2, 3).transpose(0, 1)) if for_x else None,
            _weight_gradient(x, grad) if for_weight else None,
        )
