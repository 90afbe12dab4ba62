"""Converts the rows of a YOLO label file to boxes.

A row is `class cx cy w h`, optionally followed by a confidence, a track id or both, or a polygon
`class x1 y1 x2 y2 x3 y3 ...`. Coordinates are fractions of the image size.
"""

from collections.abc import Iterable
from enum import Enum, auto
from pathlib import Path

import numpy as np

from mmdet_uav.core.rows import FileProblems, Problem
from mmdet_uav.datasets.layout import require_whole

_MAX_FRACTION = 1.5  # A box may overhang the image; a larger value is in pixels.


class RowType(Enum):
    """The two meanings of a row of seven numbers."""

    POLYGON = auto()
    TRACKED_BOX = auto()


def find_row_types(rows: Iterable[list[float]]) -> set[RowType]:
    """Return the types that occur unambiguously in `rows`."""
    return {row_type for row in rows if len(row) > 6 and (row_type := _get_row_type(row))}


def _get_row_type(row: list[float]) -> RowType | None:
    """Return None for seven numbers that end in 0 or 1, which is a track id or a coordinate."""
    if len(row) > 7 or not row[6].is_integer() or max(row[1:6]) > _MAX_FRACTION:
        return RowType.POLYGON
    return None if row[6] in (0, 1) else RowType.TRACKED_BOX


def convert_rows(
    rows: list[list[float]],
    lines: list[int],
    file: Path,
    class_count: int,
    split_row_types: set[RowType],
) -> tuple[np.ndarray, np.ndarray]:
    """Return (N,) labels and (N, 4) x, y, w, h as fractions, or raise `FileProblems`.

    Args:
        rows: The numbers of each row of `file`.
        lines: The line number of each row.
        file: The label file.
        class_count: The number of classes.
        split_row_types: `find_row_types` of the whole split. It decides an ambiguous row if the
            other rows of `file` do not.
    """
    # A tracker writes seven numbers in every row of a file.
    is_ragged = any(len(row) != 7 for row in rows)
    default_types = {RowType.POLYGON} if is_ragged else split_row_types or {RowType.TRACKED_BOX}
    context = find_row_types(rows) or default_types
    boxes, problems = [], []
    for row, line in zip(rows, lines, strict=True):
        values, cause = row[1:], None
        if len(row) == 6 and (0 <= row[5] <= 1 or row[5].is_integer()):
            values = row[1:5]
        elif len(row) == 7:
            row_types = find_row_types([row]) or context
            values = values if RowType.POLYGON in row_types else row[1:5]
            if len(row_types) > 1:
                cause = (
                    "the row is a triangle or a box with a confidence and a track id; keep one kind"
                )
        if len(values) < 4 or len(values) % 2:
            cause = f"expected `class cx cy w h` or a polygon, found {len(row)} numbers"
        elif abs(largest := max(values, key=abs)) > _MAX_FRACTION:
            cause = f"{largest:g} is not a fraction of the image; divide pixels by its size"
        if cause:
            problems.append(Problem(str(file), line, cause))
        elif len(values) == 4:
            x, y, width, height = values
            boxes.append((x - width / 2, y - height / 2, width, height))
        else:
            xs, ys = values[::2], values[1::2]
            boxes.append((min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))
    if problems:
        raise FileProblems(problems)
    labels = require_whole(np.array([r[0] for r in rows]), 0, class_count - 1, "class", file, lines)
    return labels, np.array(boxes, np.float64).reshape(-1, 4)
