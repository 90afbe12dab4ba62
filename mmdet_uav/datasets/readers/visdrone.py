"""VisDrone-DET: `<split>/images` and `<split>/annotations`, one text file per image.

A row is `x,y,w,h,score,category,truncation,occlusion`.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath

import numpy as np

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.images import image_size
from mmdet_uav.core.records import ImageRecord, Kind
from mmdet_uav.core.rows import read_rows
from mmdet_uav.datasets.cache import cached_split
from mmdet_uav.datasets.layout import Layout, Split, require_whole, unique_names
from mmdet_uav.datasets.readers.folders import (
    files_in,
    images_in,
    pair_by_stem,
    split_name,
    subfolders,
)

CLASSES = (
    *("pedestrian", "people", "bicycle", "car", "van"),
    *("truck", "tricycle", "awning-tricycle", "bus", "motor"),
)
_REGION, _OTHERS = 0, 11  # the categories on either side of the classes


def find(path: Path) -> Layout | None:
    is_one_split = is_split(path)
    folders: dict[str, Path] = {}
    for outer in [path] if is_one_split else subfolders(path):
        # Unpacking a zip into a folder of its own name nests the split twice.
        folder = next(filter(is_split, (outer, outer / outer.name)), None)
        name = split_name(outer.name) or ("train" if is_one_split else None)
        if folder and name and folders.setdefault(name, folder) != folder:
            raise UserError(
                f"Both {folders[name]} and {folder} look like the {name} split. Rename or move one."
            )
    if not folders:
        if "visdrone" not in path.name.lower() or not (unlabeled := _find_unlabeled([path])):
            return None
        return Layout("visdrone", "visdrone", path, CLASSES, unlabeled, is_one_split=True)
    splits = {name: partial(_open_split, folder) for name, folder in folders.items()}
    layout = Layout("visdrone", "visdrone", path, CLASSES, dict(splits), is_one_split)
    unlabeled = _find_unlabeled(subfolders(path))
    layout.unlabeled_splits = {name: read for name, read in unlabeled.items() if name not in splits}
    return layout


def _find_unlabeled(directories: list[Path]) -> dict[str, Callable[[], Split]]:
    """Return a reader for each test split that holds only images, as test-challenge does."""
    readers: dict[str, Callable[[], Split]] = {}
    for outer in directories:
        name = split_name(outer.name) or ""
        for directory in (outer, outer / outer.name) if name.startswith("test") else ():
            has_labels = (directory / "labels").exists() or any(
                files_in(parent, ".json", ".yaml")
                for parent in (directory, directory / "annotations")
            )
            if (directory / "images").is_dir() and not has_labels:
                readers[name] = partial(_read_unlabeled, directory / "images")
    return readers


def _read_unlabeled(directory: Path) -> Split:
    split, images = Split(), images_in(directory)
    names = unique_names(PurePosixPath(image.name) for image in images)
    for image_id, (name, image) in enumerate(zip(names, images, strict=True), 1):
        with split.collecting():
            arrays = np.zeros((0, 4)), np.zeros(0, np.int64), np.zeros(0, np.uint8)
            record = ImageRecord(name, image, *image_size(image), *arrays, image_id=image_id)
            split.records.append(record)
    return split


def is_split(folder: Path) -> bool:
    annotations = folder / "annotations"
    return bool(files_in(annotations, ".txt")) and not files_in(annotations, ".json")


def _open_split(folder: Path) -> Split:
    images, files = images_in(folder / "images"), files_in(folder / "annotations", ".txt")
    return cached_split(f"visdrone {folder}", images + files, lambda: _read(images, files))


def _read(images: list[Path], files: list[Path]) -> Split:
    split = Split()
    for image_id, (image, file) in enumerate(pair_by_stem(images, files, split), 1):
        with split.collecting():
            rows, numbers = read_rows(file, 8)
            lines = numbers.tolist()
            category = require_whole(rows[:, 5], _REGION, _OTHERS, "category", file, lines)
            score = require_whole(rows[:, 4], 0, 1, "score", file, lines)
            kinds = np.where(score == 0, Kind.CROWD, Kind.TARGET).astype(np.uint8)
            kinds[category == _REGION] = Kind.REGION
            kinds[category == _OTHERS] = Kind.OTHER
            labels = np.where(category == _OTHERS, -1, category - 1)
            arrays = rows[:, :4].copy(), labels, kinds
            record = ImageRecord(file.stem, image, *image_size(image), *arrays, image_id=image_id)
            split.add(record, file, lines)
    return split
