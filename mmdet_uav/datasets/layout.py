"""What a format's reader hands over, and the rules on rows that all formats share."""

import hashlib
import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

import numpy as np

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.images import ImageError
from mmdet_uav.core.records import ImageRecord, Kind
from mmdet_uav.core.rows import FileProblems, Problem

SPLIT_SEED = 0

# SAHI appends `_<x1>_<y1>_<x2>_<y2>` to a slice's name, after the image's index if it has one.
_SLICE_NAME = re.compile(r"(.+)_(\d{1,7})_(\d{1,7})_(\d{1,7})_(\d{1,7})")


def get_photo_name(record: ImageRecord) -> str:
    """Return the name shared by the augmented copies and slices of one source photo."""
    # The file's stem, because Label Studio lists a file once for each of its annotators.
    directory, separator, _ = record.name.rpartition("/")
    stem = record.path.stem.partition(".rf.")[0]  # Roboflow writes `<photo>_<suffix>.rf.<hash>`.
    name = directory + separator + stem
    if match := _SLICE_NAME.fullmatch(re.sub(r"_(jpg|png)$", "", name)):
        x1, y1, x2, y2 = map(int, match.groups()[1:])
        if (x2 - x1, y2 - y1) == (record.width, record.height):
            return match[1]
    return name


@dataclass
class Split:
    """One split as it is on disk. With a fatal problem, its records are incomplete.

    Attributes:
        categories: The id of each class name, where the split's file has ids of its own.
    """

    records: list[ImageRecord] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    categories: dict[str, int] = field(default_factory=dict)

    def warn(self, file: Path, cause: str, line: int | None = None) -> None:
        self.problems.append(Problem(str(file), line, cause, fatal=False))

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Note a bad file's problems and go on, so that one pass finds them all."""
        try:
            yield
        except FileProblems as error:
            self.problems += error.problems
        except ImageError as error:
            self.problems.append(Problem(str(error.path), None, error.cause))

    def add(self, record: ImageRecord, file: Path, places: Sequence[int | str]) -> None:
        """Add a record, marking its targets with no area in the image as `Kind.EMPTY`.

        Args:
            record: Its `kinds` are changed in place.
            file: The annotation file.
            places: For each row, its line in `file` or, where lines mean little, its name.
        """
        empty = (record.kinds == Kind.TARGET) & (visible_sizes(record) <= 0).any(axis=1)
        record.kinds[empty] = Kind.EMPTY
        self.records.append(record)
        seen = set()
        rows = zip(record.xywh.tolist(), record.labels.tolist(), record.kinds.tolist(), strict=True)
        for place, (box, label, kind) in zip(places, rows, strict=True):
            if kind == Kind.EMPTY:
                cause = "the box has no area in the image, so training drops it"
            elif kind == Kind.TARGET and (label, *box) in seen:
                cause = "the box repeats an earlier one; both are kept"
            else:
                seen.add((label, *box))
                continue
            if isinstance(place, str):
                self.warn(file, f"{place}: {cause}")
            else:
                self.warn(file, cause, place)


@dataclass
class Layout:
    """A recognised data set.

    Attributes:
        splits: A function that reads it, for each split on disk.
        is_one_split: The path named one split, not a set with splits; tests score all of it.
        every_frame: As `splits`, with no frames left out; only for videos.
        unlabeled_splits: As `splits`, for those without annotations. Only a test that names one
            reads it.
        group: Names what a record must stay with when images are held out, such as its video.
        has_generated_splits: The reader samples "train" and "val"; the files define no splits.
    """

    format: str
    protocol: str
    root: Path
    classes: tuple[str, ...]
    splits: dict[str, Callable[[], Split]]
    is_one_split: bool = False
    every_frame: dict[str, Callable[[], Split]] = field(default_factory=dict)
    group: Callable[[ImageRecord], str] = get_photo_name
    has_generated_splits: bool = False
    notes: list[str] = field(default_factory=list)
    unlabeled_splits: dict[str, Callable[[], Split]] = field(default_factory=dict)


def visible_sizes(record: ImageRecord) -> np.ndarray:
    """Return the width and height of each row's part in the image, (N, 2); <= 0 if it has none."""
    corner = record.xywh[:, :2]
    far = np.minimum(corner + record.xywh[:, 2:], (record.width, record.height))
    return far - np.maximum(corner, 0)


def relabel(
    records: Iterable[ImageRecord], old: Sequence[str], new: Sequence[str]
) -> list[ImageRecord]:
    """Map labels from one class list to another by name; a name not in `new` is `Kind.OTHER`."""
    index = {name: label for label, name in enumerate(new)}
    table = np.array([index.get(name, -1) for name in old] + [-1])
    result = []
    for record in records:
        labels, kinds = table[record.labels], record.kinds.copy()
        kinds[(labels < 0) & (record.labels >= 0)] = Kind.OTHER
        result.append(replace(record, labels=labels, kinds=kinds))
    return result


def require_whole(
    values: np.ndarray, low: int, high: int, what: str, file: Path, lines: Sequence[int]
) -> np.ndarray:
    """Return a column as int64, or raise `FileProblems` for each value not among low..high."""
    wrong = np.flatnonzero((values < low) | (values > high) | (values != values.round())).tolist()
    if wrong:
        rule = f"is not a whole number from {low} to {high}"
        raise FileProblems(
            Problem(str(file), lines[row], f"{what} {values[row]:g} {rule}") for row in wrong
        )
    return values.astype(np.int64)


def check_class_names(names: Sequence[str], file: Path) -> tuple[str, ...]:
    """Return the class names of `file`, or raise `UserError` if one is repeated or not Unicode."""
    for name, count in Counter(names).items():
        if count > 1:
            raise UserError(f"{file}: {count} classes have the name {name!r}.")
        if re.search(r"[\ud800-\udfff]", name):
            raise UserError(f"{file}: the class name {name!r} is not valid Unicode.")
    return tuple(names)


def unique_names(paths: Iterable[PurePosixPath]) -> list[str]:
    """Name each image by its path without the suffix, adding `_2`, `_3`, ... where names clash.

    A name is safe to use as a path inside a folder.

    Example:
        >>> unique_names(map(PurePosixPath, ["a.jpg", "a.png", "../b/c.jpg"]))
        ['a', 'a_2', 'b/c']
    """
    names, taken = [], dict[str, int]()
    for path in paths:
        folders = [part for part in path.parts[:-1] if part.strip("./") and ":" not in part]
        name = stem = "/".join([*folders, path.stem.lstrip(".") or "image"])
        while name in taken:
            taken[stem] += 1
            name = f"{stem}_{taken[stem]}"
        taken[name] = 1
        names.append(name)
    return names


def rank_name(name: str) -> bytes:
    """Return the sort key by which `seeded_sample` selects names."""
    return hashlib.sha256(os.fsencode(f"{SPLIT_SEED}:{name}")).digest()


def seeded_sample(names: Iterable[str], share: float) -> set[str]:
    """Pick `share` of the names: the same ones on any machine, in whatever order they come."""
    ranked = sorted(set(names), key=rank_name)
    count = round(share * len(ranked))
    return set(ranked[: min(max(count, 1), len(ranked) - 1)])
