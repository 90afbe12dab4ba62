"""The checks behind `data check`, which training and testing also run before their first step."""

import json
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from mmdet_uav.core.console import progress_bar
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.files import cache_dir, replacing
from mmdet_uav.core.images import ImageError, verify_image
from mmdet_uav.core.records import ImageRecord, Kind
from mmdet_uav.core.rows import Problem
from mmdet_uav.datasets.cache import digest, stamp
from mmdet_uav.datasets.source import BadData, DataSource

# Bounds on the square root of a box's area, in source pixels: COCO's, with "small" divided.
SIZE_BINS = {"tiny": 16, "small": 32, "medium": 96, "large": np.inf}
NOT_TARGETS = {
    "ignored_regions": ("ignored regions", Kind.REGION),
    "crowd": ("crowd or score-0 boxes", Kind.CROWD),
    "others": ("objects of other classes", Kind.OTHER),
    "no_area": ("boxes dropped for having no area", Kind.EMPTY),
}
OTHER_COUNTS = {key: text for key, (text, _) in NOT_TARGETS.items()} | {
    "backgrounds": "images with no boxes (kept)"
}


def require_usable(
    source: DataSource, records: Sequence[ImageRecord], *, role: str, allow_unlabeled: bool = False
) -> str:
    """Check records of `source` before long work on them, and return a two-line summary.

    Args:
        source: Where the records came from.
        records: A split.
        role: What they are for, such as "train"; it heads the summary.
        allow_unlabeled: Accept images without any boxes, which can be run but not scored.

    Raises:
        UserError: There are no images or no boxes, or an image is missing, damaged or of
            another size than its annotation says.
    """
    counts = count_boxes(records, source.classes)
    if (cause := emptiness(counts)) and not (allow_unlabeled and records):
        is_test = records and role.startswith("test")
        advice = " To write result files without scores, use `test --results`." if is_test else ""
        raise UserError(f"The {role} data in {source.root} {cause}.{advice}")
    if problems := image_problems(source, records):
        raise BadData(problems)
    per_class = [f"{name} {count:,}" for name, count in counts["per_class"].items()]
    shown = ", ".join(per_class[:20] + ["..."] * (len(per_class) > 20))
    summary = f"{role}: {counts['images']:,} images, {counts['boxes']:,} boxes ({shown})"
    rest = [f"{text}: {counts[key]:,}" for key, text in OTHER_COUNTS.items() if counts[key]]
    if warnings := sum(not problem.fatal for problem in source.origin(records).problems):
        rest.append(f"warnings (see `mmdet-uav data check`): {warnings:,}")
    return summary + (f"\n  {'; '.join(rest)}" if rest else "")


def check_source(source: DataSource) -> tuple[dict[str, dict[str, Any]], list[Problem]]:
    """Return each split's counts, and every problem, fatal ones first.

    The data can be trained on if none is fatal; so no problem of a test split is.
    """
    counts, problems = {}, []
    trained_on = {"train", "val"} if {"train", "val"} <= set(source.splits) else source.splits[:1]
    for name in source.splits:
        split = source.read(name)
        counts[name] = count_boxes(split.records, source.classes)
        found = split.problems + image_problems(source, split.records)
        if (cause := emptiness(counts[name])) and not any(problem.fatal for problem in found):
            found.append(Problem(str(source.root), None, f"the {name} split {cause}"))
        problems += found if name in trained_on else [p._replace(fatal=False) for p in found]
    if not any(problem.fatal for problem in problems):
        try:
            learnt = count_boxes(source.split("train"), source.classes)["per_class"]
            if unseen := [name for name, count in learnt.items() if not count]:
                cause = f"no training image has a box of {', '.join(unseen)}"
                problems.append(Problem(str(source.root), None, cause, fatal=False))
        except UserError as error:
            problems.append(Problem(str(source.root), None, str(error)))
    return counts, sorted(dict.fromkeys(problems), key=lambda problem: not problem.fatal)


def count_boxes(records: Sequence[ImageRecord], classes: Sequence[str]) -> dict[str, Any]:
    """Count a split's images and rows. `boxes`, `per_class` and `per_size` are of targets only."""
    kinds = np.concatenate([np.zeros(0, np.uint8), *(record.kinds for record in records)])
    labels = np.concatenate([np.zeros(0, np.int64), *(record.labels for record in records)])
    xywh = np.concatenate([np.zeros((0, 4)), *(record.xywh for record in records)])
    owners = np.repeat(np.arange(len(records)), [len(record.kinds) for record in records])
    targets = kinds == Kind.TARGET
    per_image = np.bincount(owners[targets], minlength=len(records))
    bins = np.digitize(np.sqrt(xywh[targets, 2] * xywh[targets, 3]), list(SIZE_BINS.values()))

    def tally(names: Sequence[str], indices: np.ndarray) -> dict[str, int]:
        return dict(zip(names, np.bincount(indices, minlength=len(names)).tolist(), strict=True))

    return {
        "images": len(records),
        "boxes": int(targets.sum()),
        "per_class": tally(classes, labels[targets]),
        "per_size": tally(list(SIZE_BINS), bins),
        "most_in_an_image": int(per_image.max(initial=0)),
        "backgrounds": int((per_image == 0).sum()),
        **{key: int((kinds == kind).sum()) for key, (_, kind) in NOT_TARGETS.items()},
    }


def emptiness(counts: dict[str, Any]) -> str | None:
    """Say why a split with these counts can be neither learnt nor scored, if that is so."""
    if not counts["images"]:
        return "has no images"
    if not counts["boxes"]:
        return f"has no boxes of the classes {', '.join(counts['per_class'])}"
    return None


def image_problems(source: DataSource, records: Sequence[ImageRecord]) -> list[Problem]:
    """Decode every image that has changed since it last passed, and compare the sizes."""
    cache_name = f"{digest(source.root)}.json"
    passed: dict[str, list[Any]] = {}  # path: [stamp, width, height]
    with suppress(OSError, ValueError):
        passed = dict(json.loads((cache_dir("images") / cache_name).read_bytes()))
    stamps = {record.path: stamp(record.path) for record in records}
    stale = [path for path in stamps if passed.get(str(path), [None])[0] != stamps[path]]
    problems = []
    for path, result in zip(stale, _verify_all(stale), strict=True):
        if isinstance(result, ImageError):
            passed.pop(str(path), None)
            problems.append(Problem(str(path), None, result.cause))
        else:
            passed[str(path)] = [stamps[path], *result]
    if len(stale) > len(problems):
        with suppress(OSError), replacing(cache_dir("images") / cache_name) as scratch:
            scratch.write_text(json.dumps(passed))
    for record in records:
        annotated = [record.width, record.height]
        size = passed.get(str(record.path), [None, *annotated])[1:]
        if size != annotated:
            cause = "the image is {} x {}, but is annotated as {} x {}".format(*size, *annotated)
            if size == annotated[::-1]:
                cause += "; sizes and boxes must be those of the image after its EXIF rotation"
            problems.append(Problem(str(record.path), None, cause))
    return problems


def _verify_all(paths: list[Path]) -> list[tuple[int, int] | ImageError]:
    def verify(path: Path) -> tuple[int, int] | ImageError:
        try:
            return verify_image(path)
        except ImageError as error:
            return error

    if not paths:
        return []
    with progress_bar() as bar, ThreadPoolExecutor(min(8, os.cpu_count() or 1)) as pool:
        return list(bar.track(pool.map(verify, paths), len(paths), description="Checking images"))
