"""Scores a `Detector` on annotated images."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mmdet_uav.core.console import progress_bar
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.postprocess import DEFAULT_CONFIDENCE
from mmdet_uav.core.records import ImageRecord, Predictions
from mmdet_uav.datasets.checks import require_usable
from mmdet_uav.datasets.source import DataSource, open_data
from mmdet_uav.evaluation.drawings import DrawingDirectory
from mmdet_uav.evaluation.scoring import (
    check_settings,
    has_targets,
    score_all,
    summarize_submission,
)
from mmdet_uav.evaluation.writers import as_written, open_results_directory, write_results
from mmdet_uav.inference.detector import Detector
from mmdet_uav.inference.scale import SourceScale
from mmdet_uav.inference.sources import Source, read_batches


def unseen_images(
    detector: Detector, data: str | Path, split: str | None = None
) -> tuple[DataSource, list[ImageRecord]]:
    """Open the data with the detector's classes, and pick the images to score it on."""
    has = open_data(data).classes
    if lacking := [name for name in detector.classes if name not in has]:
        raise UserError(
            f"The model finds {', '.join(lacking)}, but {data} has no class of those names: it has "
            f"{', '.join(has)}. To fit the model to this data, give it to `train --weights`."
        )
    source = open_data(data, detector.classes, detector.runtime.card.trained_on)
    return source, source.scored(split)


def detect_all(
    detector: Detector,
    source: DataSource,
    records: Sequence[ImageRecord],
    show_dir: str | Path | None = None,
    allow_unlabeled: bool = False,
) -> list[Predictions]:
    """Return each record's detections as a result file would hold them."""
    require_usable(source, records, role="test", allow_unlabeled=allow_unlabeled)
    drawings = DrawingDirectory(show_dir, records, source.classes) if show_dir else None
    predictions: list[Predictions] = []
    cap = detector.rule.max_det
    images = [Source(record.path, record.name) for record in records]
    with progress_bar() as bar:
        task = bar.add_task("Testing", total=len(records))
        for batch in read_batches(images, detector.batch):
            if isinstance(batch, UserError):
                raise batch
            scales = [SourceScale(str(frame.source.path)) for frame in batch]
            detections = detector.detect([frame.image for frame in batch], scales)
            for frame, boxes in zip(batch, detections, strict=True):
                if drawings:
                    record = records[len(predictions)]
                    drawings.write(
                        record, frame.image, boxes.take(boxes.scores >= DEFAULT_CONFIDENCE)
                    )
                predictions.append(as_written(boxes.take(slice(cap)).as_predictions()))
            bar.advance(task, len(batch))
    if drawings:
        drawings.remove_stale()
    return predictions


def score_detector(
    detector: Detector,
    source: DataSource,
    records: Sequence[ImageRecord],
    protocol: str | None = None,
    results: str | Path | None = None,
    show_dir: str | Path | None = None,
) -> dict[str, Any]:
    """Return what `score_all` does. `source` has the detector's classes, in its order.

    Result files go to the folder `results` and drawings to `show_dir`, if those are given. With
    `results`, images without labels give what `summarize_submission` does.
    """
    protocol, cap = protocol or source.protocol, detector.rule.max_det
    check_settings(source.classes, protocol, cap, source.protocol)
    if results is not None:
        open_results_directory(results, source, records)
    predictions = detect_all(detector, source, records, show_dir, results is not None)
    if results is not None:
        write_results(Path(results), source, records, predictions)
        if not has_targets(records):
            return summarize_submission(records, results)
    return score_all(records, predictions, source.classes, protocol, cap)
