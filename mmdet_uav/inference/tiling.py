"""Cuts a large image into overlapping tiles, and joins what each one shows."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np

from mmdet_uav.core.postprocess import DUPLICATE_IOU, Boxes
from mmdet_uav.core.windows import Window, crop_windows, get_overlap, list_tile_windows, tile_starts

DetectViews = Callable[[Sequence[np.ndarray]], list[Boxes]]

SAME_OBJECT = 0.5  # The IoU of two views' boxes, within the region that both views show.
EDGE_SHARE = 0.005  # A box that ends within this share of a tile from its edge was cut by it.
CUT_WEIGHT = 0.5  # A cut box outranks a whole one only with twice its score.


def detect_tiled(
    image: np.ndarray,
    detect: DetectViews,
    tile: int,
    overlap: int | None = None,
    multi_label: bool = True,
    known: Mapping[Window, Boxes] | None = None,
) -> Boxes:
    """Return each object once and whole, in the image's pixels.

    An object smaller than the overlap is whole in some tile. A larger one is joined from its
    parts, or found in one more pass over the whole image.

    Args:
        image: Shape (H, W, 3).
        detect: Takes views of the image, and returns each one's boxes in its own pixels.
        tile: A tile's side.
        overlap: The least that neighbouring tiles share; None for the default.
        multi_label: If false, boxes of different classes from two views can be one object too.
        known: What `detect` has already returned for some windows, which are not run again.
    """
    height, width = image.shape[:2]
    overlap = get_overlap(tile, overlap)
    windows = [*list_tile_windows(width, height, tile, overlap), (0, 0, width, height)]
    xs, ys = tile_starts(width, tile, overlap), tile_starts(height, tile, overlap)
    cells = list(itertools.product(range(len(xs)), range(len(ys))))
    by_window = dict(known or {})
    missing = [window for window in windows if window not in by_window]
    by_window.update(zip(missing, detect(crop_windows(image, missing)), strict=True))
    found, views = [by_window[window] for window in windows], np.array(windows, np.float32)

    margin, cuts = max(EDGE_SHARE * tile, 1), []
    for index, (i, j) in enumerate(cells):
        boxes = found[index]._replace(xyxy=found[index].xyxy + np.tile(views[index, :2], 2))
        x_cut, x_spare = _edges(boxes.xyxy[:, 0::2], xs, i, tile, margin)
        y_cut, y_spare = _edges(boxes.xyxy[:, 1::2], ys, j, tile, margin)
        needed = ~(x_spare | y_spare)
        found[index] = boxes.take(needed)
        cuts.append((x_cut | y_cut)[needed])
    # The whole image's small boxes are only coarser copies of the tiles'.
    sides = found[-1].xyxy[:, 2:] - found[-1].xyxy[:, :2]
    found[-1] = found[-1].take(sides.max(1) > min(overlap, tile // 10))
    cuts.append(np.zeros(len(found[-1].scores), bool))

    pairs = [(index, len(cells)) for index in range(len(cells))]
    index_of = {cell: index for index, cell in enumerate(cells)}
    for (i, j), index in index_of.items():
        near = itertools.product(_overlapping(xs, i, tile), _overlapping(ys, j, tile))
        pairs += [(index, index_of[cell]) for cell in near if cell > (i, j)]
    return _join(found, np.concatenate(cuts), _links(found, views, pairs, multi_label))


def _overlapping(starts: list[int], index: int, tile: int) -> range:
    return range(*np.searchsorted(starts, (starts[index] - tile + 1, starts[index] + tile)))


def _edges(
    spans: np.ndarray, starts: list[int], index: int, tile: int, margin: float
) -> tuple[np.ndarray, np.ndarray]:
    """Along one axis: which (low, high) spans are cut, and which a neighbour shows more of."""
    (low, high), start = spans.T, starts[index]
    cut, spare = np.zeros((2, len(spans)), bool)
    if index > 0:
        cut |= (touches := low < start + margin)
        spare |= touches & (high < starts[index - 1] + tile - margin)
    if index + 1 < len(starts):
        cut |= (touches := high > start + tile - margin)
        spare |= touches & (low > starts[index + 1] + margin)
    return cut, spare


def _links(
    found: list[Boxes], views: np.ndarray, pairs: list[tuple[int, int]], multi_label: bool
) -> Iterator[tuple[int, int]]:
    """Yield the pairs of boxes, numbered through all views, that show one object."""
    firsts = np.cumsum([0, *(len(boxes.scores) for boxes in found)])
    for pair in pairs:
        shared = views[pair, :2].max(0), views[pair, 2:].min(0)
        parts = []
        for view in pair:
            corners = found[view].xyxy.reshape(-1, 2, 2).clip(*shared)
            areas = (corners[:, 1] - corners[:, 0]).prod(1)
            rows = np.flatnonzero(areas > 0)
            parts.append(
                (rows + firsts[view], found[view].labels[rows], corners[rows], areas[rows])
            )
        (rows_a, labels_a, a, areas_a), (rows_b, labels_b, b, areas_b) = parts
        beside = (a[:, None, 1, 0] > b[:, 0, 0]) & (a[:, None, 0, 0] < b[:, 1, 0])
        i, j = np.nonzero(beside & (labels_a[:, None] == labels_b) if multi_label else beside)
        common = (np.minimum(a[i, 1], b[j, 1]) - np.maximum(a[i, 0], b[j, 0])).clip(0).prod(1)
        min_iou = np.where(labels_a[i] == labels_b[j], SAME_OBJECT, DUPLICATE_IOU)
        same = common > min_iou * (areas_a[i] + areas_b[j] - common)
        yield from zip(rows_a[i[same]].tolist(), rows_b[j[same]].tolist(), strict=True)


def _join(found: list[Boxes], cut: np.ndarray, links: Iterator[tuple[int, int]]) -> Boxes:
    """Let the best box of each object stand for it. A cut one grows by the other views' parts."""
    boxes = Boxes(*map(np.concatenate, zip(*found, strict=True)))
    view = np.repeat(np.arange(len(found)), [len(part.scores) for part in found])
    rank = (-boxes.scores * np.where(cut, CUT_WEIGHT, 1)).tolist()
    partners = defaultdict(list)
    for a, b in links:
        partners[a].append(b)
        partners[b].append(a)

    kept, settled = np.ones(len(cut), bool), set()
    for leader in sorted(partners, key=rank.__getitem__):
        if leader in settled:
            continue
        settled.add(leader)
        parts, used, box, growing = [leader], {view[leader]}, boxes.xyxy[leader], cut[leader]
        for part in parts:
            for other in sorted(set(partners[part]) - settled, key=rank.__getitem__):
                settled.add(other)
                kept[other] = False
                if growing and view[other] not in used:
                    used.add(view[other])
                    parts.append(other)
                    more, growing = boxes.xyxy[other], cut[other]
                    union = *np.minimum(box[:2], more[:2]), *np.maximum(box[2:], more[2:])
                    box[:] = union if growing else more
    boxes = boxes.take(kept)
    return boxes.take(np.argsort(-boxes.scores, kind="stable"))
