"""UCAS-AOD: `CAR/` and `PLANE/`, each image beside its text file. The folder gives the class.

A row is four corners `x1 y1 ... x4 y4`, an angle and an upright `x y w h`. The upright box is the
one used: on a diagonal object it is much tighter than a box around the corners.
"""

from functools import cache, partial
from pathlib import Path

import numpy as np

from mmdet_uav.core.images import image_size
from mmdet_uav.core.records import ImageRecord, Kind
from mmdet_uav.core.rows import read_rows
from mmdet_uav.datasets.cache import cached_split
from mmdet_uav.datasets.layout import SPLIT_SEED, Layout, Split, seeded_sample
from mmdet_uav.datasets.readers.folders import files_in, images_in, pair_by_stem, subfolders

CLASSES = ("car", "airplane")
_FOLDERS = ("CAR", "PLANE")
_VAL_SHARE = 0.3


def find(path: Path) -> Layout | None:
    folders = [folder for folder in subfolders(path) if folder.name.upper() in _FOLDERS]
    if not any(files_in(folder, ".txt") for folder in folders):
        return None

    @cache
    def both() -> dict[str, Split]:
        splits = {"train": Split(), "val": Split()}
        for folder in folders:
            whole = _open_folder(folder)
            splits["train"].problems += whole.problems
            splits["val"].problems += [problem for problem in whole.problems if problem.fatal]
            val = seeded_sample((record.name for record in whole.records), _VAL_SHARE)
            for record in whole.records:
                splits["val" if record.name in val else "train"].records.append(record)
        return splits

    def read(name: str) -> Split:
        return both()[name]

    note = f"UCAS-AOD has no official split, so each class was split 7:3 with seed {SPLIT_SEED}."
    readers = {name: partial(read, name) for name in ("train", "val")}
    return Layout(
        "ucas_aod", "voc", path, CLASSES, dict(readers), has_generated_splits=True, notes=[note]
    )


def _open_folder(folder: Path) -> Split:
    images, files = images_in(folder), files_in(folder, ".txt")
    return cached_split(f"ucas_aod {folder}", images + files, lambda: _read(folder, images, files))


def _read(folder: Path, images: list[Path], files: list[Path]) -> Split:
    split = Split()
    label = _FOLDERS.index(folder.name.upper())
    for number, (image, file) in enumerate(pair_by_stem(images, files, split), 1):
        with split.collecting():
            rows, lines = read_rows(file, 13)
            record = ImageRecord(
                f"{_FOLDERS[label]}/{file.stem}",
                image,
                *image_size(image),
                xywh=rows[:, 9:].copy(),
                labels=np.full(len(rows), label, np.int64),
                kinds=np.full(len(rows), Kind.TARGET, np.uint8),
                image_id=label * 1_000_000 + number,
            )
            split.add(record, file, lines.tolist())
    return split
