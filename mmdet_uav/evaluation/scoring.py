"""Score detections against annotation records, under any protocol."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from mmdet_uav.core.errors import UserError, did_you_mean
from mmdet_uav.core.records import ImageRecord, Kind, Predictions
from mmdet_uav.evaluation.categories import KIT_CLASSES, kit_categories
from mmdet_uav.evaluation.coco import score_coco
from mmdet_uav.evaluation.matching import Detections, Objects
from mmdet_uav.evaluation.uavdt import score_uavdt
from mmdet_uav.evaluation.visdrone import score_visdrone
from mmdet_uav.evaluation.voc import score_voc

PROTOCOLS = {"visdrone": score_visdrone, "uavdt": score_uavdt, "coco": score_coco, "voc": score_voc}


def score(
    records: Sequence[ImageRecord],
    predictions: Sequence[Predictions],
    classes: Sequence[str],
    protocol: str,
    max_det: int = 500,
) -> dict[str, Any]:
    """Score one `Predictions` for each record. Labels on both sides index `classes`.

    Returns:
        Plain JSON data: `protocol`; `AP` and the protocol's other figures, in percent and None
        where there is nothing to find; `per_class`, by name; `max_det`, the cap (None under
        UAVDT's protocol); `images`; and `most_objects`, the largest count in one image.

    Raises:
        UserError: If the settings do not suit the classes, or a detection is not valid.
    """
    check_settings(classes, protocol, max_det)
    if not records:
        raise UserError("There are no images to score.")
    if len(predictions) != len(records):
        raise UserError(f"Got predictions for {len(predictions)} images, not {len(records)}.")
    objects, found = Objects.of(records), Detections.of(predictions)
    for valid, fault in (
        (np.isfinite(found.xywh.sum(axis=1) + found.scores), "a box or score that is not finite"),
        (found.labels < len(classes), f"a label beyond the data's {len(classes)} classes"),
    ):
        if not valid.all():
            name = records[found.image[np.argmin(valid)]].name
            raise UserError(f"A detection on image {name} has {fault}.")
    return {
        "protocol": protocol,
        **PROTOCOLS[protocol](records, objects, found, classes, max_det),
        "images": len(records),
        "most_objects": int(np.bincount(objects.image[~objects.crowd]).max(initial=0)),
    }


def score_all(
    records: Sequence[ImageRecord],
    predictions: Sequence[Predictions],
    classes: Sequence[str],
    protocol: str,
    max_det: int = 500,
) -> dict[str, Any]:
    """As `score`; unless `protocol` is "coco", the COCO-style result is added under "coco"."""
    result = score(records, predictions, classes, protocol, max_det)
    if protocol != "coco":
        result["coco"] = score(records, predictions, classes, "coco", max_det)
    return result


def has_targets(records: Sequence[ImageRecord]) -> bool:
    return any(Kind.TARGET in record.kinds for record in records)


def summarize_submission(records: Sequence[ImageRecord], directory: str | Path) -> dict[str, Any]:
    """Return what stands in for the scores when result files are written for unlabeled images."""
    return {"images": len(records), "results": str(directory)}


def by_protocol(result: dict[str, Any]) -> list[dict[str, Any]]:
    """Split what `score` or `score_all` returned into one result for each protocol."""
    return [result, result["coco"]] if "coco" in result else [result]


def figures(result: dict[str, Any]) -> dict[str, float | None]:
    """Pick the overall percentages out of one protocol's result, leaving counts and settings."""
    return {k: v for k, v in result.items() if k.startswith(("AP", "AR", "precision", "recall"))}


def check_settings(
    classes: Sequence[str], protocol: str, max_det: int, native: str | None = None
) -> None:
    """Refuse settings that make no sense for data with these classes and `native` protocol."""
    if protocol not in PROTOCOLS:
        choices = ", ".join(PROTOCOLS)
        hint = did_you_mean(protocol, PROTOCOLS)
        raise UserError(f"Unknown protocol {protocol!r}; choose from {choices}.{hint}")
    if max_det < 1:
        raise UserError(f"The detection cap must be at least 1, not {max_det}.")
    if protocol in KIT_CLASSES:
        if native in KIT_CLASSES and native != protocol:
            raise UserError(
                f"The {protocol} protocol does not apply to {native} data. "
                f"Use {native}, coco or voc."
            )
        kit_categories(classes, protocol)
