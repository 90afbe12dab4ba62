"""Splits already read, kept as plain arrays until one of their files changes.

The cache only saves time: one that is damaged, or cannot be written, is passed over.
"""

import hashlib
import json
import os
import zipfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import numpy as np

from mmdet_uav import __version__
from mmdet_uav.core.files import cache_dir, replacing
from mmdet_uav.core.records import ImageRecord
from mmdet_uav.core.rows import Problem
from mmdet_uav.datasets.layout import Split

_REVISION = 4  # Raise it when a reader's output changes.


def stamp(path: Path) -> str:
    """Return text that changes whenever the file does."""
    try:
        stat = path.stat()
    except OSError:
        return "missing"
    return f"{stat.st_size}:{stat.st_mtime_ns}:{stat.st_ctime_ns}"


def digest(*parts: object) -> str:
    return hashlib.sha256(os.fsencode("\0".join(map(str, parts)))).hexdigest()[:32]


def cached_split(key: str, files: Iterable[Path], read: Callable[[], Split]) -> Split:
    """Return `read()`, from the cache if `files`, all that it reads, are as they were."""
    state = digest(__version__, _REVISION, *(f"{file}:{stamp(file)}" for file in files))
    name = f"{digest(key)}.npz"
    with suppress(OSError, ValueError, LookupError, EOFError, zipfile.BadZipFile):
        return _load(cache_dir("annotations") / name, state)
    split = read()
    if split.records:
        with suppress(OSError):
            _save(cache_dir("annotations") / name, state, split)
    return split


def _save(path: Path, state: str, split: Split) -> None:
    records = split.records
    images = [
        (r.name, str(r.path), r.width, r.height, r.image_id, len(r.kinds), r.areas is not None)
        for r in records
    ]
    text = json.dumps([images, split.problems, split.categories])
    with replacing(path) as scratch, scratch.open("wb") as file:
        np.savez(
            file,
            state=state,
            text=np.frombuffer(text.encode(), np.uint8),
            xywh=np.concatenate([r.xywh for r in records]),
            labels=np.concatenate([r.labels for r in records]),
            kinds=np.concatenate([r.kinds for r in records]),
            areas=np.concatenate([r.labels * 0.0 if r.areas is None else r.areas for r in records]),
        )


def _load(path: Path, state: str) -> Split:
    with path.open("rb") as stream, np.load(stream, allow_pickle=False) as stored:
        if stored["state"] != state:
            raise LookupError("the files have changed")
        images, problems, categories = json.loads(stored["text"].tobytes())
        xywh, labels, kinds, areas = (stored[key] for key in ("xywh", "labels", "kinds", "areas"))
    records, end = [], 0
    for name, file, width, height, image_id, count, has_areas in images:
        rows = slice(end, end := end + count)
        arrays = xywh[rows], labels[rows], kinds[rows], areas[rows] if has_areas else None
        records.append(ImageRecord(name, Path(file), width, height, *arrays, image_id))
    return Split(records, [Problem(*problem) for problem in problems], categories)
