"""Training on crops, which spends the pixels on objects and not on roofs and sky."""

import itertools
import math
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

import numpy as np
from mmcv.transforms import BaseTransform
from mmengine.registry import TRANSFORMS

from mmdet_uav.core.records import ImageRecord, Kind
from mmdet_uav.core.resize import GREY, STRIDE, scaled_size
from mmdet_uav.datasets.loading.cache import ImageCache
from mmdet_uav.datasets.loading.warp import Sample

MARGIN = 0.15  # A piece's own object is at least this share of a side from its edges.
FILL = 0.8  # An object fits a piece if it takes up no more of a side than this.


class Piece(NamedTuple):
    record: ImageRecord
    focus: np.ndarray  # A point that it will hold, as shares of the image's sides.
    zoom: float
    length: float  # Of the object there, in the sample's pixels.


@TRANSFORMS.register_module()
class ObjectCrop(BaseTransform):
    """Loads a square made of pieces, most of them cut around an object. It opens a pipeline.

    Those objects are drawn from the whole data set. The other pieces fall anywhere in the
    sample's own image, so images without objects are learnt from too. If an object
    does not fit its piece, it gets the whole square.

    Args:
        size: The long side of an image before the zoom.
        crop: The sample's side. It grows until 95% of the data's objects fit, up to `size`.
        pieces: Along each side.
        zoom: The least and the most; it is log-uniform. Zooming out puts more objects in a sample.
        plain_end: For this last share of a run, a sample is one piece without zoom, as in a test.
        near_object: The share of pieces placed on an object.
        rarity: An object is picked in proportion to its class's count to the power of -this.
        flip: As for `MosaicAffine`; so is `min_side`.
    """

    setting_arguments: ClassVar = {"size": "input_size"}
    defers_rendering = False  # Set by `ImagePool`.

    def __init__(
        self,
        size: int,
        crop: int = 384,
        pieces: int = 2,
        zoom: Sequence[float] = (0.65, 1.25),
        plain_end: float = 0.08,
        near_object: float = 0.85,
        rarity: float = 0.7,
        flip: float = 0.5,
        min_side: float = 2,
    ) -> None:
        self.size, self.crop, self.pieces = size, crop, pieces
        self.zoom, self.near_object, self.rarity = zoom, near_object, rarity
        self.plain_end, self.flip, self.min_side = plain_end, flip, min_side
        self.images = ImageCache(size)
        self.side, self.max_tiles = 0, pieces**2
        self._surveyed_records: list[ImageRecord] | None = None

    def _survey(self, records: list[ImageRecord]) -> None:
        """List every object's image, its centre as shares of it, its length and its chance."""
        boxes, labels = zip(*(record.boxes(Kind.TARGET) for record in records), strict=True)
        self.owners = np.repeat(np.arange(len(records)), [len(part) for part in labels])
        sides = np.array([(record.width, record.height) for record in records])[self.owners]
        xyxy, ids = np.concatenate(boxes), np.concatenate(labels)
        self.centres = (xyxy[:, :2] + xyxy[:, 2:]) / 2 / sides
        self.chances = np.cumsum(np.bincount(ids)[ids] ** -float(self.rarity))
        self.lengths = (xyxy[:, 2:] - xyxy[:, :2]).max(1) / sides.max(1) * self.size
        needed = math.ceil(np.percentile(self.lengths, 95) / FILL / STRIDE) * STRIDE
        self.side = min(max(self.crop, needed), self.size)

    def _draw(self, results: dict, zooms: Sequence[float]) -> Piece:
        random = np.random
        zoom = math.exp(random.uniform(*np.log(zooms)))
        if random.random() >= self.near_object:
            return Piece(results["record"], random.random(2), zoom, 0)
        index = np.searchsorted(self.chances, random.random() * self.chances[-1])
        record = results["dataset"].records[self.owners[index]]
        return Piece(record, self.centres[index], zoom, zoom * self.lengths[index])

    def transform(self, results: dict) -> dict:
        records = results["dataset"].records
        if records is not self._surveyed_records:  # Taking a subset replaces the list.
            self._survey(records)
            self._surveyed_records = records
        plain = results["share_left"] <= self.plain_end
        count, zooms = (1, (1, 1)) if plain else (self.pieces**2, self.zoom)
        pieces = [self._draw(results, zooms) for _ in range(count)]
        largest = max(pieces, key=lambda piece: piece.length)
        if largest.length > FILL * self.side / self.pieces:
            pieces = [largest]
        edges = np.linspace(0, self.side, math.isqrt(len(pieces)) + 1).round()
        places = itertools.product(itertools.pairwise(edges.tolist()), repeat=2)
        sample = Sample(self.images, self.side, GREY, np.random.random() < self.flip)
        for (record, focus, zoom, _), ((x1, x2), (y1, y2)) in zip(pieces, places, strict=True):
            extent = np.multiply(scaled_size(record.width, record.height, self.size), zoom)
            sides = np.array((x2 - x1, y2 - y1))
            slack = sides - extent  # The piece stays within an image that is large enough.
            origin = np.random.uniform(MARGIN, 1 - MARGIN, 2) * sides - focus * extent
            origin = origin.clip(np.minimum(slack, 0), np.maximum(slack, 0)) + np.array((x1, y1))
            sample.paste(record, zoom, origin.tolist(), (x1, y1, x2, y2))
        return {**results, **sample.results(self.min_side, self.defers_rendering)}
