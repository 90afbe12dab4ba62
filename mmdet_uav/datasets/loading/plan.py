"""A training image described by its drawn parameters, before any pixel is computed."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from mmdet_uav.core.records import ImageRecord
from mmdet_uav.core.windows import Window


class Tile(NamedTuple):
    """The `source` rectangle of a record's cached image, resized to `target` in the sample."""

    record: ImageRecord
    source: Window
    target: Window


@dataclass
class ImagePlan:
    """Stands in for `results["img"]` when the device renders the batch.

    The operations apply in the order of the attributes. The last three default to the identity.

    Attributes:
        size: The side of the square image.
        pad_value: The gray level where there is no tile.
        tiles: They do not overlap.
        flip: Whether the image is mirrored left to right.
        tone_exponents: (3,) gamma of the B, G and R channels.
        linear_map: (2, 2) rotation and stretch about the center.
        hsv_gains: (3,) factors of hue, saturation and value.
    """

    size: int
    pad_value: int
    tiles: list[Tile]
    flip: bool
    tone_exponents: np.ndarray = field(default_factory=lambda: np.ones(3))
    linear_map: np.ndarray = field(default_factory=lambda: np.eye(2))
    hsv_gains: np.ndarray = field(default_factory=lambda: np.ones(3))

    @property
    def shape(self) -> tuple[int, int, int]:
        return self.size, self.size, 3
