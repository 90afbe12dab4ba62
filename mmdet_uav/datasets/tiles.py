"""Presents large images with tiny objects to training as tiles, each a record of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from mmdet_uav.core.records import ImageRecord, Kind, RecordWindow
from mmdet_uav.core.resize import MIN_TILING_RATIO, STRIDE, WHOLE_IMAGE_RATIO, scaled_size
from mmdet_uav.core.windows import list_tile_windows
from mmdet_uav.datasets.anchors import box_sizes
from mmdet_uav.datasets.layout import seeded_sample

# Sizes are in input pixels; an object's size is the square root of its box's area.
TINY_SIZE, MAX_TINY_FRACTION = 6, 0.4
DROPPED_SIDE, MAX_DROPPED_FRACTION = 2, 0.1  # The transforms do not learn a box this thin.
TARGET_SIZE = 16

MIN_VISIBLE_FRACTION = 0.25  # A target with less of its area in a tile is not labelled there.
BACKGROUND_RATIO = 0.5  # The most tiles without targets, per tile with targets.


def compute_object_size(records: Sequence[ImageRecord], input_size: int) -> float | None:
    """Return the median size of the targets in input pixels; None if there are none."""
    sizes = box_sizes(records, input_size)
    return float(np.median(np.sqrt(sizes.prod(1)))) if len(sizes) else None


def select_tile_size(records: Sequence[ImageRecord], input_size: int) -> int:
    """Return the tile side to train on, in source pixels, or 0 for whole images.

    Tiles are used if too many of all targets lie in large images and become tiny, or are dropped,
    once those are scaled to `input_size`. The side brings the median target of the large images
    to `TARGET_SIZE`, without enlarging it.
    """
    large = [r for r in records if max(r.width, r.height) > WHOLE_IMAGE_RATIO * input_size]
    sizes = box_sizes(large, input_size)
    target_count = sum(np.count_nonzero(record.kinds == Kind.TARGET) for record in records)
    if (
        np.count_nonzero(sizes.prod(1) < TINY_SIZE**2) <= MAX_TINY_FRACTION * target_count
        and np.count_nonzero(sizes.min(1) <= DROPPED_SIDE) <= MAX_DROPPED_FRACTION * target_count
    ):
        return 0
    source_sizes = np.concatenate([box_sizes([r], max(r.width, r.height)) for r in large])
    tile_size = input_size * np.median(np.sqrt(source_sizes.prod(1))) / TARGET_SIZE
    max_tile_size = min(max(r.width, r.height) for r in large) / 2
    return max(int(min(tile_size, max_tile_size)) // STRIDE * STRIDE, input_size)


def split_into_tiles(
    records: Sequence[ImageRecord], tile_size: int, input_size: int
) -> list[ImageRecord]:
    """Replace each image that prediction would run in tiles of `tile_size` by those tiles.

    A seeded sample of the tiles without targets is kept. An image with a target longer than half
    a tile is also kept whole, since prediction finds such objects in the whole image.
    """
    results = []
    for record in records:
        is_large = max(record.width, record.height) > MIN_TILING_RATIO * tile_size
        if not is_large or (record.xywh[record.kinds == Kind.TARGET, 2:] > tile_size / 2).any():
            results.append(record)
        if is_large:
            results += _iter_tiles(record, tile_size, input_size)
    backgrounds = {r.name for r in results if r.window and Kind.TARGET not in r.kinds}
    max_backgrounds = BACKGROUND_RATIO * (len(results) - len(backgrounds))
    if len(backgrounds) <= max_backgrounds:
        return results
    dropped = backgrounds - seeded_sample(backgrounds, max_backgrounds / len(backgrounds))
    return [record for record in results if record.name not in dropped]


def _iter_tiles(record: ImageRecord, tile_size: int, input_size: int) -> Iterator[ImageRecord]:
    """Yield the tiles in input pixels, so that each is a plain slice of one scaled image."""
    long_side = round(max(record.width, record.height) * input_size / tile_size)
    width, height = scaled_size(record.width, record.height, long_side)
    xywh = record.xywh * ((width / record.width, height / record.height) * 2)
    starts, ends = xywh[:, :2], xywh[:, :2] + xywh[:, 2:]
    areas = (ends.clip(0, (width, height)) - starts.clip(0, (width, height))).prod(1)
    min_areas = np.where(record.kinds == Kind.TARGET, MIN_VISIBLE_FRACTION * areas, 0)
    for x1, y1, x2, y2 in list_tile_windows(width, height, input_size):
        low, high = (corners.clip((x1, y1), (x2, y2)) for corners in (starts, ends))
        mask = (high - low).prod(1) > min_areas
        yield replace(
            record,
            name=f"{record.name}@{x1},{y1}",
            width=x2 - x1,
            height=y2 - y1,
            xywh=np.hstack((low[mask] - (x1, y1), (high - low)[mask])),
            labels=record.labels[mask],
            kinds=record.kinds[mask],
            areas=None,
            window=RecordWindow(record, long_side, (x1, y1, x2, y2)),
        )
