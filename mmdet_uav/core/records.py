"""The one form that every data set is read into, and the one form of a model's answers."""

from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

import numpy as np


class Kind(IntEnum):
    """What an annotation row is for."""

    TARGET = 0  # An object to learn and to find.
    REGION = 1  # An area that was not annotated, whatever the class. Its label is -1.
    CROWD = 2  # Has a class but need not be found: COCO's `iscrowd`, VisDrone's score 0.
    OTHER = 3  # An object of no class here, such as VisDrone's "others". Its label is -1.
    EMPTY = 4  # A target with no area in the image. Never learnt; official kits count it missed.


class RecordWindow(NamedTuple):
    """Where a training tile lies: at `xyxy` in the image of `parent`, scaled to `long_side`."""

    parent: "ImageRecord"
    long_side: int
    xyxy: tuple[int, int, int, int]


@dataclass(frozen=True, eq=False)
class ImageRecord:
    """One image with all its annotation rows, in file order.

    Attributes:
        name: Unique in its split, such as "0000001_02999_d_0000005" or "CAR/P0001".
        path: The image file.
        width: In pixels, after any EXIF rotation; so is `height`.
        xywh: Float64, shape (N, 4): left, top, width, height in pixels, as annotated.
        labels: Int64, shape (N,): indices into the data set's classes, or -1.
        kinds: Uint8, shape (N,): a `Kind` for each row.
        areas: Float64, shape (N,): COCO's `area` fields, or None if they are all width x height.
        image_id: What COCO files and result lists call this image.
        window: Set if the record is a tile of the image at `path`. Its size and boxes are then
            the tile's, and `ImageCache` gives its pixels.
    """

    name: str
    path: Path
    width: int
    height: int
    xywh: np.ndarray
    labels: np.ndarray
    kinds: np.ndarray
    areas: np.ndarray | None = None
    image_id: int | str = 0
    window: RecordWindow | None = None

    def __deepcopy__(self, memo: dict) -> "ImageRecord":
        return self  # It is immutable, and caches are keyed by its identity.

    def boxes(self, *kinds: Kind) -> tuple[np.ndarray, np.ndarray]:
        """Return the rows of these kinds: (M, 4) x1, y1, x2, y2 and (M,) labels. M may be 0."""
        rows = np.array([kind in kinds for kind in range(len(Kind))]).take(self.kinds)
        xyxy = self.xywh[rows]
        xyxy[:, 2:] += xyxy[:, :2]
        return xyxy, self.labels[rows]


@dataclass(frozen=True, eq=False)
class Predictions:
    """The detections on one image.

    Attributes:
        xywh: Float64, shape (N, 4): left, top, width, height in source pixels. N may be 0.
        scores: Float64, shape (N,).
        labels: Int64, shape (N,): indices into the data set's classes; -1 is never scored.
    """

    xywh: np.ndarray
    scores: np.ndarray
    labels: np.ndarray
