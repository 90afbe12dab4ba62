"""One model on one set of images: all that a report or a table says of it."""

import copy
import statistics
import time
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from mmdet_uav.analysis.mistakes import Mistakes
from mmdet_uav.core.images import read_image
from mmdet_uav.core.postprocess import DEFAULT_CONFIDENCE
from mmdet_uav.core.records import ImageRecord, Predictions
from mmdet_uav.core.resize import STRIDE
from mmdet_uav.datasets.source import DataSource
from mmdet_uav.evaluation.scoring import score
from mmdet_uav.inference.detector import Detector
from mmdet_uav.inference.scoring import detect_all, unseen_images

TIMED_CALLS, TIMED_SECONDS = 25, 2  # Timing ends at whichever comes first, after three calls.


@dataclass(frozen=True)
class Trial:
    """A model's detections by the path that `predict` takes by default, and what they cost.

    Attributes:
        cost: As `model_cost` counts it, on a square of `input_size`.
        latency: The median milliseconds from an array to boxes, on an image of the commonest size.
        conf: The confidence at which `mistakes` are counted.
    """

    name: str
    source: DataSource
    records: list[ImageRecord]
    predictions: list[Predictions]
    input_size: int
    cost: dict[str, Any]
    latency: float
    runtime: str
    conf: float = DEFAULT_CONFIDENCE

    @classmethod
    def run(
        cls,
        name: str,
        model: str | Path,
        data: str | Path,
        split: str | None = None,
        device: str | None = None,
        conf: float = DEFAULT_CONFIDENCE,
        runtime: str = "auto",
    ) -> "Trial":
        detector = Detector(model, conf=None, device=device, runtime=runtime)
        source, records = unseen_images(detector, data, split)
        predictions = detect_all(detector, source, records)
        cost = detector.runtime.card.cost or _cost(model, detector.size)
        timing = _latency(detector, records), detector.runtime.name
        return cls(name, source, records, predictions, detector.size, cost, *timing, conf)

    def scores(self, protocol: str) -> dict[str, Any]:
        return score(self.records, self.predictions, self.source.classes, protocol)

    @cached_property
    def coco(self) -> dict[str, Any]:
        return self.scores("coco")

    @cached_property
    def mistakes(self) -> Mistakes:
        return Mistakes.of(self.records, self.predictions, len(self.source.classes), self.conf)


def _cost(model: str | Path, size: int) -> dict[str, Any]:
    from mmdet_uav.analysis.cost import model_cost  # An exported model needs no torch.
    from mmdet_uav.inference.network import load_model

    return model_cost(load_model(model)[0], size + -size % STRIDE)


def _latency(detector: Detector, records: list[ImageRecord]) -> float:
    detector = copy.copy(detector)
    detector.rule = replace(detector.rule, conf=DEFAULT_CONFIDENCE)
    size = statistics.mode((r.width, r.height) for r in records)
    image = read_image(next(r.path for r in records if (r.width, r.height) == size))
    detector.detect([image])
    times: list[float] = []
    while len(times) < 3 or (len(times) < TIMED_CALLS and sum(times) < TIMED_SECONDS):
        start = time.perf_counter()
        detector.detect([image])
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)
