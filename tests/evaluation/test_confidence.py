from pathlib import Path

import numpy as np

from mmdet_uav.core.records import ImageRecord, Kind, Predictions
from mmdet_uav.evaluation.confidence import select_confidence_threshold


def select_threshold(object_count, detections, kind=Kind.TARGET):
    """Object i is class 0 at x = 20 i. A detection is (i, score, label)."""
    xywh = np.array([(20.0 * index, 0, 10, 10) for index in range(100)])
    kinds = np.full(object_count, Kind.TARGET, np.uint8)
    kinds[-1] = kind
    labels = np.zeros(object_count, np.int64)
    record = ImageRecord("a", Path("a.jpg"), 2000, 10, xywh[:object_count], labels, kinds)
    indices, scores, labels = map(np.array, zip(*detections, strict=True))
    return select_confidence_threshold([record], [Predictions(xywh[indices], scores, labels)])


def test_threshold_is_the_middle_of_the_range_with_the_best_f1():
    # F1 after each detection: 2/4, 2/5, 4/6, 4/7, 4/8, 4/9, 6/10.
    ranked = zip([0, 50, 1, 51, 52, 53, 2], [0.9, 0.8, 0.605, 0.395, 0.3, 0.2, 0.1], strict=True)
    assert select_threshold(3, [(index, score, 0) for index, score in ranked]) == 0.5


def test_cross_class_duplicates_are_not_false_positives():
    duplicates = [(0, 0.5, label) for label in range(1, 9)]
    assert select_threshold(2, [(0, 0.9, 0), *duplicates, (1, 0.155, 0)]) == 0.1


def test_a_detection_on_a_crowd_is_ignored():
    detections = [(0, 0.9, 0), (2, 0.6, 0), (50, 0.5, 0), (1, 0.155, 0)]
    assert select_threshold(3, detections, Kind.CROWD) == 0.1


def test_no_true_positive_gives_no_threshold():
    assert select_threshold(1, [(50, 0.9, 0), (0, 0.01, 0)]) is None
