"""Selects a model's default confidence threshold from its validation detections."""

from collections.abc import Sequence

import numpy as np

from mmdet_uav.core.postprocess import DUPLICATE_IOU, Boxes, suppress_duplicates
from mmdet_uav.core.records import ImageRecord, Predictions
from mmdet_uav.evaluation.matching import HIT, WRONG, Detections, Objects, match
from mmdet_uav.evaluation.writers import best_first

CANDIDATE_THRESHOLDS = np.arange(5, 91) / 100
MATCH_IOU = 0.5


def select_confidence_threshold(
    records: Sequence[ImageRecord], predictions: Sequence[Predictions]
) -> float | None:
    """Return the threshold with the best F1, pooled over all classes.

    Duplicates are suppressed first, as in prediction. Among thresholds of equal F1 the middle
    one is returned, which is furthest from both the false and the true detections.

    Args:
        records: The validation images.
        predictions: The detections on each, at the scoring threshold.

    Returns:
        One of `CANDIDATE_THRESHOLDS`; None if none of them gives a true positive.
    """
    objects = Objects.of(records)
    detections = Detections.of([_suppress_duplicates(item) for item in predictions]).ranked()
    outcomes = np.full(len(detections), WRONG)
    for label in np.unique(objects.labels):
        mask = detections.labels == label
        targets = objects[objects.labels == label]
        outcomes[mask] = match(detections[mask], targets, np.array([MATCH_IOU]))[0, 0]
    true_positives, false_positives = (
        np.searchsorted(-detections.scores[outcomes == outcome], -CANDIDATE_THRESHOLDS)
        for outcome in (HIT, WRONG)
    )
    if not true_positives.any():
        return None
    object_count = np.count_nonzero(~objects.crowd)
    f1 = 2 * true_positives / (true_positives + false_positives + object_count)
    best_thresholds = CANDIDATE_THRESHOLDS[f1 == f1.max()]
    return float(best_thresholds[len(best_thresholds) // 2])


def _suppress_duplicates(predictions: Predictions) -> Predictions:
    predictions = best_first(predictions)
    xyxy = predictions.xywh.astype(np.float32)
    xyxy[:, 2:] += xyxy[:, :2]
    boxes = Boxes(xyxy, predictions.scores, predictions.labels).above(CANDIDATE_THRESHOLDS[0])
    return suppress_duplicates(boxes, DUPLICATE_IOU).as_predictions()
