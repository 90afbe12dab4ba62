"""Match detections to objects. Every protocol is a choice of rows and settings for `match`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from mmdet_uav.core.records import ImageRecord, Kind, Predictions
from mmdet_uav.utils.jit import njit

# What becomes of a detection: a false positive, a true positive, or neither.
WRONG, HIT, EXCUSED = 0, 1, 2


@dataclass(frozen=True, eq=False)
class Boxes:
    """The boxes of many images, one row each. Indexing selects rows from every column.

    Attributes:
        image: Shape (N,): the index of each box's image.
        xywh: Shape (N, 4).
        labels: Shape (N,).
    """

    image: np.ndarray
    xywh: np.ndarray
    labels: np.ndarray

    def __len__(self) -> int:
        return len(self.image)

    def __getitem__(self, rows: np.ndarray) -> Self:
        index = np.flatnonzero(rows) if rows.dtype == bool else rows
        return type(self)(*(column.take(index, axis=0) for column in vars(self).values()))


@dataclass(frozen=True, eq=False)
class Objects(Boxes):
    """The annotation rows that have a class, in image order, then file order."""

    crowd: np.ndarray
    areas: np.ndarray

    @classmethod
    def of(cls, records: Sequence[ImageRecord]) -> Self:
        areas = [r.xywh[:, 2] * r.xywh[:, 3] if r.areas is None else r.areas for r in records]
        crowd = np.concatenate([record.kinds for record in records]) == Kind.CROWD
        rows = cls(*_columns(records), crowd, np.concatenate(areas))
        return rows[rows.labels >= 0]


@dataclass(frozen=True, eq=False)
class Detections(Boxes):
    """Detections; `of` gives them in image order, then file order."""

    scores: np.ndarray

    @classmethod
    def of(cls, predictions: Sequence[Predictions]) -> Self:
        scores = np.concatenate([found.scores for found in predictions], dtype=float)
        return cls(*_columns(predictions), scores)

    def ranked(self) -> Self:
        """Return these by descending score. Equal scores keep their order."""
        return self[np.argsort(-self.scores, kind="stable")]

    def places(self) -> np.ndarray:
        """Return, for each row, how many earlier rows belong to the same image."""
        return _places(self.image)


def _columns(
    images: Sequence[ImageRecord] | Sequence[Predictions],
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    return (
        np.repeat(np.arange(len(images)), [len(image.labels) for image in images]),
        np.concatenate([image.xywh for image in images], dtype=float),
        np.concatenate([image.labels for image in images]).astype(np.int64, copy=False),
    )


def match(
    ranked: Detections,
    objects: Objects,
    thresholds: np.ndarray,
    optional: np.ndarray | None = None,
    second_choice: bool = True,
) -> np.ndarray:
    """Let each detection in turn take the free object of its image that it overlaps most.

    Labels play no part: pass one class at a time. The overlap is the IoU, with no extra pixel,
    and must reach the threshold; of two equal ones the later object wins. A detection that
    finds no required object is excused by an optional one. A crowd is always optional, is never
    used up, and its overlap is the share of the detection that lies inside it.

    Args:
        ranked: D detections, best first.
        objects: G objects, in image order.
        thresholds: Shape (T,), ascending and above 0.
        optional: Shape (B, G): B variants of which objects need not be found. Default: one
            variant, with none but the crowds.
        second_choice: If false, a detection tries only the object that it overlaps most (the
            first of equals), free or not, as in PASCAL VOC.

    Returns:
        Shape (B, T, D): `WRONG`, `HIT` or `EXCUSED`.
    """
    return _run(ranked, objects, thresholds, optional, second_choice)[0]


def pair(ranked: Detections, objects: Objects, threshold: float) -> np.ndarray:
    """Return (D,): the row of the object that `match` gives each detection, or -1."""
    return _run(ranked, objects, np.array([threshold]), None, True)[1]


def _run(
    ranked: Detections,
    objects: Objects,
    thresholds: np.ndarray,
    optional: np.ndarray | None,
    second_choice: bool,
) -> tuple[np.ndarray, np.ndarray]:
    optional = objects.crowd[None] if optional is None else optional | objects.crowd
    starts = np.searchsorted(objects.image, np.arange(ranked.image.max(initial=0) + 2))
    return _match(
        ranked.image,
        ranked.xywh,
        starts,
        objects.xywh,
        objects.crowd,
        optional,
        thresholds,
        second_choice,
    )


@njit()
def _places(image: np.ndarray) -> np.ndarray:
    places = np.empty_like(image)
    seen = np.zeros(image.max() + 1 if len(image) else 0, np.int64)
    for row in range(len(image)):
        places[row] = seen[image[row]]
        seen[image[row]] += 1
    return places


@njit()
def _match(
    image: np.ndarray,
    found: np.ndarray,
    starts: np.ndarray,
    truth: np.ndarray,
    crowd: np.ndarray,
    optional: np.ndarray,
    thresholds: np.ndarray,
    second_choice: bool,
) -> tuple[np.ndarray, np.ndarray]:
    partners = np.full(len(found), -1)
    outcomes = np.zeros((len(optional), len(thresholds), len(found)), np.int8)
    taken = np.zeros((len(truth), len(optional), len(thresholds)), np.bool_)
    near = np.empty(len(truth), np.int64)
    overlaps = np.empty(len(truth))
    for d in range(len(found)):
        # Most detections reach the lowest threshold with no object, and few with more than one.
        x, y, w, h = found[d, 0], found[d, 1], found[d, 2], found[d, 3]
        count = 0
        for g in range(starts[image[d]], starts[image[d] + 1]):
            across = min(x + w, truth[g, 0] + truth[g, 2]) - max(x, truth[g, 0])
            down = min(y + h, truth[g, 1] + truth[g, 3]) - max(y, truth[g, 1])
            if min(across, down) <= 0:
                continue
            shared = across * down
            whole = w * h if crowd[g] else w * h + truth[g, 2] * truth[g, 3] - shared
            if whole <= 0 or shared / whole < thresholds[0]:
                continue
            if second_choice or count == 0:
                near[count], overlaps[count] = g, shared / whole
                count += 1
            elif shared / whole > overlaps[0]:
                near[0], overlaps[0] = g, shared / whole
        if count == 0:
            continue
        for b in range(len(optional)):
            for t in range(len(thresholds)):
                best, best_rank = -1, (False, 0.0)
                for k in range(count):
                    rank = (not optional[b, near[k]], overlaps[k])
                    allowed = overlaps[k] >= thresholds[t] and not taken[near[k], b, t]
                    if allowed and rank >= best_rank:
                        best, best_rank = near[k], rank
                if best >= 0:
                    outcomes[b, t, d] = EXCUSED if optional[b, best] else HIT
                    taken[best, b, t], partners[d] = not crowd[best], best
    return outcomes, partners
