"""Write detections as result files, in each data set's own form."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.records import ImageRecord, Predictions
from mmdet_uav.datasets.source import DataSource
from mmdet_uav.evaluation.categories import kit_categories
from mmdet_uav.utils.outputs import OutputDirectory


def select(found: Predictions, rows: np.ndarray) -> Predictions:
    return Predictions(found.xywh[rows], found.scores[rows], found.labels[rows])


def best_first(found: Predictions) -> Predictions:
    """Sort by descending score. Equal scores keep their order."""
    return select(found, np.argsort(-found.scores, kind="stable"))


def as_written(found: Predictions) -> Predictions:
    """Return the detections just as a result file holds them, so that both score alike.

    That is: best first, without those of label -1, boxes to 3 decimals and scores to 8.
    """
    found = best_first(select(found, found.labels >= 0))
    xywh, scores = found.xywh.astype(float), found.scores.astype(float)
    return Predictions(xywh.round(3), scores.round(8), found.labels)


def visdrone_rows(found: Predictions, classes: Sequence[str]) -> str:
    r"""Return the text of one image's VisDrone result file, best first; '' with no detections.

    Raises:
        UserError: If one of `classes`, which the labels index, is not VisDrone's.

    Example:
        >>> car = Predictions(np.array([[1, 2, 30, 40.5]]), np.array([0.9]), np.array([1]))
        >>> visdrone_rows(car, ["bus", "car"])
        '1.0,2.0,30.0,40.5,0.90000000,4,-1,-1\n'
    """
    return "".join(
        f"{x},{y},{w},{h},{score:.8f},{category},-1,-1\n"
        for (x, y, w, h), score, category in _rows(found, kit_categories(classes, "visdrone"))
    )


def uavdt_rows(found: Predictions, classes: Sequence[str], frame: int) -> str:
    """Return one frame's UAVDT result rows. The last column, which the kit skips, is the class."""
    return "".join(
        f"{frame},-1,{x},{y},{w},{h},{score:.8f},1,{category}\n"
        for (x, y, w, h), score, category in _rows(found, kit_categories(classes, "uavdt"))
    )


def coco_entries(
    found: Predictions, image_id: int | str, category_ids: Sequence[int]
) -> list[dict[str, Any]]:
    """Return one image's entries of a COCO result list; `category_ids` has an id for each label."""
    return [
        {"image_id": image_id, "category_id": category, "bbox": box, "score": score}
        for box, score, category in _rows(found, np.array(category_ids))
    ]


def _rows(found: Predictions, categories: np.ndarray) -> Iterator[tuple[list[float], float, int]]:
    found = as_written(found)
    columns = found.xywh.tolist(), found.scores.tolist(), categories[found.labels].tolist()
    return zip(*columns, strict=True)


def sequence_and_frame(record: ImageRecord) -> tuple[str, int]:
    """Split a UAVDT record's name: "M0208/img000007" is frame 7 of "M0208"."""
    sequence, stem = record.name.rsplit("/", 1)
    return sequence, int(stem.removeprefix("img"))


def _get_result_name(source: DataSource, record: ImageRecord) -> str:
    if source.format == "visdrone":
        return f"{record.name}.txt"
    return f"{sequence_and_frame(record)[0]}.txt" if source.format == "uavdt" else "results.json"


def open_results_directory(
    path: str | Path, source: DataSource, records: Sequence[ImageRecord]
) -> OutputDirectory:
    """Raise `UserError` unless `write_results` may write there. Call it before a long test."""
    outputs = OutputDirectory(path)
    annotations = records[0].path.parent.parent / "annotations"
    if source.format == "visdrone" and outputs.path.resolve() == annotations.resolve():
        raise UserError(f"Results in {path} would replace the annotations. Choose another.")
    outputs.require_replaceable(dict.fromkeys(_get_result_name(source, r) for r in records))
    return outputs


def write_results(
    folder: Path,
    source: DataSource,
    records: Sequence[ImageRecord],
    predictions: Sequence[Predictions],
) -> None:
    """Write a file for each VisDrone image or UAVDT sequence; for other data, `results.json`.

    An earlier test's result files in `folder` are replaced or deleted.
    """
    outputs = open_results_directory(folder, source, records)
    files: dict[str, list[str]] = defaultdict(list)
    if source.format == "visdrone":
        for record, found in zip(records, predictions, strict=True):
            files[_get_result_name(source, record)].append(visdrone_rows(found, source.classes))
    elif source.format == "uavdt":
        for record, found in zip(records, predictions, strict=True):
            rows = uavdt_rows(found, source.classes, sequence_and_frame(record)[1])
            files[_get_result_name(source, record)].append(rows)
    else:
        image_ids, category_ids = source.coco_ids(records)
        entries = []
        for record, image_id, found in zip(records, image_ids, predictions, strict=True):
            # Only a COCO file has ids of its own; for other data the name is what counts.
            name = (
                {} if source.format == "coco" else {"file_name": record.name + record.path.suffix}
            )
            entries += [entry | name for entry in coco_entries(found, image_id, category_ids)]
        files["results.json"].append(json.dumps(entries))
    for file_name, parts in files.items():
        with outputs.create(file_name, "results") as path:
            path.write_text("".join(parts), encoding="utf-8")
    outputs.remove_stale({"results"})
