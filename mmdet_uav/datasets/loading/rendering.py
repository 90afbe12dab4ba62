"""Computes a batch of `ImagePlan`s with tensor operations, from images in device memory."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor

from mmdet_uav.core.records import ImageRecord
from mmdet_uav.core.resize import GREY
from mmdet_uav.datasets.loading.plan import ImagePlan


def encode_plans(
    plans: Sequence[ImagePlan], layout: Mapping[ImageRecord, tuple[int, int]], tile_count: int
) -> tuple[np.ndarray, np.ndarray]:
    """Pack B plans into the `tiles` and `parameters` arrays of `render_images`.

    Args:
        plans: All of one size.
        layout: Each record's offset in the pool and its width, in pixels.
        tile_count: At least the number of tiles in any plan. Unused rows stay empty.
    """
    tiles = np.zeros((len(plans), tile_count, 10), np.int64)
    for rows, plan in zip(tiles, plans, strict=True):
        for row, tile in zip(rows, plan.tiles, strict=False):
            row[:] = *layout[tile.record], *tile.source, *tile.target
    inverse_maps = np.linalg.inv([plan.linear_map for plan in plans])
    inverse_maps[[plan.flip for plan in plans], 0] *= -1
    colors = [(*plan.tone_exponents, *plan.hsv_gains, plan.pad_value) for plan in plans]
    return tiles, np.hstack((inverse_maps.reshape(-1, 4), colors), dtype=np.float32)


def render_images(pool: Tensor, tiles: Tensor, parameters: Tensor, size: int) -> Tensor:
    """Return (B, 3, size, size) uint8 BGR images in channels-last layout.

    Each output pixel is interpolated once, where the CPU transforms resample a rotated sample
    twice. No shape depends on a value.

    Args:
        pool: (P, 3) uint8 BGR pixels of all images, row by row.
        tiles: (B, K, 10) int64: pool offset, image width, source and target rectangle.
        parameters: (B, 11) float32: inverse linear map, tone exponents, HSV gains, pad value.
        size: The side of a sample.
    """
    xx, xy, yx, yy, *colors, pad_value = parameters[:, :, None, None].unbind(1)
    steps = torch.arange(size, device=pool.device) + 0.5 - size / 2
    x = xx * steps + xy * steps[:, None] + size / 2
    y = yx * steps + yy * steps[:, None] + size / 2
    channels, is_covered = _sample_tiles(pool, tiles, x, y)
    is_inside = (x >= 0) & (x < size) & (y >= 0) & (y < size)
    channels = [
        (255 * (channel.where(is_covered, pad_value) / 255) ** exponent).where(is_inside, GREY)
        for channel, exponent in zip(channels, colors[:3], strict=True)
    ]
    channels = [(channel + 0.5).to(torch.uint8) for channel in _scale_hsv(channels, colors[3:])]
    return torch.stack(channels, 3).permute(0, 3, 1, 2)


def _sample_tiles(pool: Tensor, tiles: Tensor, x: Tensor, y: Tensor) -> tuple[list[Tensor], Tensor]:
    """Return the B, G and R values at (B, H, W) sample coordinates, and where a tile lies."""
    tile_indices = torch.full_like(x, -1, dtype=torch.int32)
    for index in range(tiles.shape[1]):
        x1, y1, x2, y2 = tiles[:, index, 6:, None, None].unbind(1)
        tile_indices = tile_indices.masked_fill((x >= x1) & (x < x2) & (y >= y1) & (y < y2), index)
    batch_indices = torch.arange(len(tiles), device=x.device)[:, None, None]
    row_indices = batch_indices * tiles.shape[1] + tile_indices.clamp(min=0)
    columns = tiles.flatten(0, 1).T

    def find_neighbors(position: Tensor, axis: int) -> tuple[Tensor, Tensor, Tensor]:
        start, stop, target_start, target_stop = columns[2 + axis :: 2].float()
        scale = (stop - start) / (target_stop - target_start).clamp(min=1)
        shift, last = start - 0.5 - target_start * scale, (stop - 1).clamp(min=0)[row_indices]
        source = (position * scale[row_indices] + shift[row_indices]).clamp(
            start[row_indices], last
        )
        return source.int(), (source + 1).minimum(last).int(), source.frac()

    left, right, x_weight = find_neighbors(x, 0)
    top, bottom, y_weight = find_neighbors(y, 1)
    offset, width = columns[0][row_indices], columns[1][row_indices]
    corners = [offset + row * width + column for row in (top, bottom) for column in (left, right)]
    channels = []
    for plane in pool.unbind(1):
        values = [plane[corner].float() for corner in corners]
        upper, lower = values[0].lerp(values[1], x_weight), values[2].lerp(values[3], x_weight)
        channels.append(upper.lerp(lower, y_weight))
    return channels, tile_indices >= 0


def _scale_hsv(channels: Sequence[Tensor], gains: Sequence[Tensor]) -> list[Tensor]:
    """Apply `JitterHSV`'s gains to float B, G and R planes. Hue is in sixths of a circle."""
    blue, green, red = channels
    value = blue.maximum(green).maximum(red)
    chroma = value - blue.minimum(green).minimum(red)
    divisor = chroma + 1e-6
    hue = torch.where(value == green, 2 + (blue - red) / divisor, 4 + (red - green) / divisor)
    hue = torch.where(value == red, (green - blue) / divisor, hue) % 6 * gains[0]
    saturation = (chroma / (value + 1e-6) * gains[1]).clamp(max=1)
    value = (value * gains[2]).clamp(max=255)
    phases = [(hue + shift) % 6 for shift in (1, 3, 5)]
    return [value * (1 - saturation * phase.minimum(4 - phase).clamp(0, 1)) for phase in phases]
