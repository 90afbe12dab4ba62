"""Where a model is right and wrong, at IoU 0.5."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from mmdet_uav.core.records import ImageRecord, Kind, Predictions
from mmdet_uav.evaluation.curves import precision_envelope
from mmdet_uav.evaluation.matching import Detections, Objects, match, pair

IOU = 0.5


def precision_recall(
    records: Sequence[ImageRecord], predictions: Sequence[Predictions], class_count: int
) -> dict[int, tuple[np.ndarray, np.ndarray]]:
    """Return recall and the best precision from there on, for each label that has objects."""
    objects, found = Objects.of(records), Detections.of(predictions).ranked()
    curves = {}
    for label in range(class_count):
        truth = objects[objects.labels == label]
        if total := np.count_nonzero(~truth.crowd):
            outcomes = match(found[found.labels == label], truth, np.array([IOU]))
            precision = precision_envelope(outcomes[0, 0])
            curves[label] = np.arange(1, len(precision) + 1) / total, precision
    return curves


@dataclass(frozen=True)
class Mistakes:
    """The detections above one confidence, sorted out.

    A hit has its object's class. A detection in a crowd or an ignored region is none of these.

    Attributes:
        confusion: (classes + 1, classes + 1) counts. Rows are predicted and columns true; the
            last row holds the objects that nothing found, and the last column false alarms.
    """

    hits: Detections
    misses: Objects
    false_alarms: Detections
    confusion: np.ndarray

    @classmethod
    def of(
        cls,
        records: Sequence[ImageRecord],
        predictions: Sequence[Predictions],
        class_count: int,
        conf: float,
    ) -> "Mistakes":
        objects = Objects.of([_regions_as_crowds(record, class_count) for record in records])
        found = Detections.of(predictions).ranked()
        found = found[found.scores > conf]
        partners = np.full(len(found), -1)
        free, real = np.ones(len(objects), bool), ~objects.crowd
        # Each class takes its own objects first. What is left may then be a confusion.
        rounds = [(found.labels == c, real & (objects.labels == c)) for c in range(class_count)]
        for mine, theirs in [*rounds, (True, True)]:
            rows, columns = np.flatnonzero(mine & (partners < 0)), np.flatnonzero(theirs & free)
            partners[rows] = np.append(columns, -1)[pair(found[rows], objects[columns], IOU)]
            free[partners[partners >= 0]] = False
            free |= objects.crowd

        counted = np.append(real, True)[partners]
        found, partners = found[counted], partners[counted]
        truth = np.append(objects.labels, class_count)[partners]
        confusion = np.zeros((class_count + 1, class_count + 1), int)
        np.add.at(confusion, (found.labels, truth), 1)
        np.add.at(confusion[-1], objects.labels[free & real], 1)
        right = found.labels == truth
        real[partners[right]] = False
        return cls(found[right], objects[real], found[~right], confusion)

    def worst_images(self, count: int) -> list[int]:
        """The indices of the images with the most misses and false alarms, worst first."""
        totals = np.bincount(np.concatenate((self.misses.image, self.false_alarms.image)))
        return [i for i in np.argsort(-totals, kind="stable")[:count].tolist() if totals[i]]


def _regions_as_crowds(record: ImageRecord, label: int) -> ImageRecord:
    region = record.kinds == Kind.REGION
    kinds = np.where(region, Kind.CROWD, record.kinds)
    return replace(record, kinds=kinds, labels=np.where(region, label, record.labels))
