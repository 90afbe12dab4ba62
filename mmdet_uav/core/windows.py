"""The grid of overlapping tiles on a large image, for training and prediction."""

import math
from collections.abc import Iterable

import numpy as np

from mmdet_uav.core.errors import UserError

Window = tuple[int, int, int, int]  # x1, y1, x2, y2 in source pixels.

MAX_TILES = 50_000


def get_overlap(tile: int, overlap: int | None = None) -> int:
    """Return `overlap`, or the default for tiles of side `tile` if it is None."""
    return tile // 5 if overlap is None else overlap


def tile_starts(length: int, tile: int, overlap: int) -> list[int]:
    """Return the fewest evenly spaced starts of whole tiles that overlap by at least `overlap`.

    Example:
        >>> tile_starts(1000, 512, 128), tile_starts(300, 512, 128)
        ([0, 244, 488], [0])
    """
    if length <= tile:
        return [0]
    gaps = math.ceil((length - tile) / (tile - overlap))
    return [index * (length - tile) // gaps for index in range(gaps + 1)]


def list_tile_windows(
    width: int, height: int, tile: int, overlap: int | None = None
) -> list[Window]:
    """Return the tiles that cover an image, column by column and clipped to it.

    Raises:
        UserError: If there would be more than `MAX_TILES`.

    Example:
        >>> list_tile_windows(180, 60, 100)
        [(0, 0, 100, 60), (80, 0, 180, 60)]
    """
    xs, ys = (tile_starts(side, tile, get_overlap(tile, overlap)) for side in (width, height))
    if len(xs) * len(ys) > MAX_TILES:
        raise UserError(
            f"An image of {width} x {height} would take over {MAX_TILES:,} tiles of {tile}. "
            "Give a larger --tile."
        )
    return [(x, y, min(x + tile, width), min(y + tile, height)) for x in xs for y in ys]


def crop_windows(image: np.ndarray, windows: Iterable[Window]) -> list[np.ndarray]:
    """Return a view of `image` for each window."""
    return [image[y1:y2, x1:x2] for x1, y1, x2, y2 in windows]
