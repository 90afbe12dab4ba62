"""The one path from a model's dense output to the detections on an image."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mmdet_uav.core.records import Predictions
from mmdet_uav.utils.jit import njit

Dense = tuple[np.ndarray, np.ndarray]  # Every candidate: float32 xyxy (N, 4) and scores (N, C).

VOTE_SCORE = 0.01  # Candidates above this vote whatever `conf` is, so that it moves no box.
OWN_VOTE = 1e-12  # A box without area overlaps nothing, not even itself. This keeps it in place.
DEFAULT_CONFIDENCE = 0.25  # The threshold of a model that stores none.
# Boxes of different classes above this IoU are one object. In VisDrone's annotations 0.06% of
# the boxes overlap another class by more; riders and their vehicles stay below it.
DUPLICATE_IOU = 0.7


class Boxes(NamedTuple):
    """Detections by falling score: `xyxy` (N, 4), `scores` (N,), `labels` (N,). N may be 0."""

    xyxy: np.ndarray
    scores: np.ndarray
    labels: np.ndarray

    def take(self, rows: np.ndarray | slice) -> "Boxes":
        return Boxes(self.xyxy[rows], self.scores[rows], self.labels[rows])

    def above(self, score: float) -> "Boxes":
        return self.take(slice(np.count_nonzero(self.scores > score)))

    def as_predictions(self) -> Predictions:
        xywh = self.xyxy.astype(float)
        xywh[:, 2:] -= xywh[:, :2]
        return Predictions(xywh, self.scores.astype(float), self.labels)


@dataclass(frozen=True)
class Selection:
    """Which candidates become detections.

    Attributes:
        conf: A candidate must score above this.
        iou: A box goes if it overlaps a better one of its class by more than this.
        max_det: The most detections on one image.
        nms_pre: The most candidates that enter NMS.
        multi_label: Whether a box may stand for each class above `conf`, or only its best.
        vote_iou: A detection's box becomes the mean, weighted by score, of the candidates of its
            class that overlap it by more than this. None leaves it as it is.
    """

    conf: float
    iou: float
    max_det: int
    nms_pre: int
    multi_label: bool
    vote_iou: float | None = None

    @property
    def min_score(self) -> float:
        """Candidates at or below this score affect no detection."""
        return self.conf if self.vote_iou is None else min(self.conf, VOTE_SCORE)

    def is_scoring_threshold(self, conf: float) -> bool:
        """Whether `conf` is as low as this rule's, so that duplicates are kept as in a test."""
        return conf <= self.conf


@njit(inline="always")
def _overlap(a: tuple, b: tuple, iou: np.float32) -> bool:
    """Whether two xyxy boxes overlap by more than `iou`."""
    zero = np.float32(0)
    width = max(min(a[2], b[2]) - max(a[0], b[0]), zero)
    shared = width * max(min(a[3], b[3]) - max(a[1], b[1]), zero)
    return shared > iou * ((a[2] - a[0]) * (a[3] - a[1]) + (b[2] - b[0]) * (b[3] - b[1]) - shared)


@njit(nogil=True)
def _suppress(xyxy: np.ndarray, labels: np.ndarray, iou: float, max_det: int) -> np.ndarray:
    """Greedy NMS within each class, on boxes in score order. Returns the kept rows.

    It stops at `max_det`, which a library NMS cannot: that makes it linear in the candidates.
    """
    kept = np.empty(min(max_det, len(xyxy)), np.int64)
    x1, y1, x2, y2 = np.empty((4, len(kept)), np.float32)
    label = np.empty(len(kept), np.int32)
    count = 0
    for row in range(len(xyxy)):
        if count == len(kept):
            break
        box = xyxy[row, 0], xyxy[row, 1], xyxy[row, 2], xyxy[row, 3]
        own_label, covered = np.int32(labels[row]), False
        for k in range(count):
            other = x1[k], y1[k], x2[k], y2[k]
            covered |= (label[k] == own_label) & _overlap(box, other, np.float32(iou))
        if not covered:
            x1[count], y1[count], x2[count], y2[count] = box
            label[count], kept[count] = own_label, row
            count += 1
    return kept[:count]


@njit(nogil=True, fastmath={"reassoc", "nsz"})  # So that the sums are vectorised.
def _vote(xyxy: np.ndarray, spans: np.ndarray, voters: np.ndarray, iou: float) -> None:
    """Move each box to the mean of the voters in its span that overlap it.

    `voters` is (5, N): their x1, y1, x2, y2 and weights.
    """
    for row in range(len(xyxy)):
        box = xyxy[row, 0], xyxy[row, 1], xyxy[row, 2], xyxy[row, 3]
        total = np.float32(OWN_VOTE)
        left = top = right = bottom = zero = np.float32(0)
        for k in range(np.uint64(spans[row, 0]), np.uint64(spans[row, 1])):
            other, weight = (voters[0, k], voters[1, k], voters[2, k], voters[3, k]), voters[4, k]
            weight = weight if _overlap(box, other, np.float32(iou)) else zero
            left, top = left + weight * (other[0] - box[0]), top + weight * (other[1] - box[1])
            right += weight * (other[2] - box[2])
            bottom += weight * (other[3] - box[3])
            total += weight
        for side, shift in enumerate((left, top, right, bottom)):
            xyxy[row, side] += shift / total


def select_boxes(xyxy: np.ndarray, scores: np.ndarray, rule: Selection) -> Boxes:
    """Threshold and suppress one image's float32 output: `xyxy` (N, 4) and `scores` (N, C)."""
    candidates = np.flatnonzero(scores > rule.min_score)
    rows, labels = np.divmod(candidates, scores.shape[1])
    if not rule.multi_label:
        best = scores[rows].argmax(1) == labels
        rows, labels = rows[best], labels[best]
    values = scores[rows, labels]
    order = np.arange(len(values))
    if len(values) > rule.nms_pre:
        order = np.sort(np.argpartition(-values, rule.nms_pre)[: rule.nms_pre])
    order = order[np.argsort(-values[order], kind="stable")]
    ranked = Boxes(xyxy.take(rows[order], 0), values[order], labels[order])
    sure = ranked.above(rule.conf)
    kept = sure.take(_suppress(sure.xyxy, sure.labels, rule.iou, rule.max_det))
    if rule.vote_iou is not None:
        ranked = ranked.above(VOTE_SCORE)
        by_class = np.argsort(ranked.labels)
        spans = np.searchsorted(ranked.labels[by_class], kept.labels[:, None] + (0, 1))
        voters = np.vstack((ranked.xyxy.T, ranked.scores)).take(by_class, 1)
        _vote(kept.xyxy, spans, voters, rule.vote_iou)
    return kept


def suppress_duplicates(boxes: Boxes, nms_iou: float) -> Boxes:
    """Keep one box per object, under its best class, by class-agnostic NMS.

    The IoU threshold is the larger of `DUPLICATE_IOU` and `nms_iou`, that of the per-class NMS.
    """
    labels = np.zeros_like(boxes.labels)
    return boxes.take(_suppress(boxes.xyxy, labels, max(DUPLICATE_IOU, nms_iou), len(labels)))


def to_source(boxes: Boxes, scale: tuple[float, float], width: int, height: int) -> Boxes:
    """Undo `fit_image`'s scale and clip to the image. Boxes wholly in the padding are dropped."""
    xyxy = boxes.xyxy / np.array(scale * 2, np.float32)
    np.clip(xyxy, 0, np.array((width, height) * 2, np.float32), out=xyxy)
    return boxes._replace(xyxy=xyxy).take((xyxy[:, 2:] > xyxy[:, :2]).all(1))
