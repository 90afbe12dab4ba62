"""YOLOv5's geometric augmentation: mosaic, zoom, shift and flip."""

from typing import ClassVar

import numpy as np
from mmcv.transforms import BaseTransform
from mmengine.registry import TRANSFORMS

from mmdet_uav.core.resize import GREY, scaled_size
from mmdet_uav.datasets.loading.cache import ImageCache
from mmdet_uav.datasets.loading.warp import Sample


@TRANSFORMS.register_module()
class MosaicAffine(BaseTransform):
    """Loads and warps a training sample. It comes first in a pipeline.

    It draws from the same distribution as MMYOLO's `Mosaic`, `YOLOv5RandomAffine` and
    `RandomFlip` in turn, but never builds their double-size canvas.

    Args:
        size: The sample's side, and the long side of each image before the zoom.
        mosaic: The share of samples made of four images.
        no_mosaic_epochs: Mosaic is off for this many epochs at the end.
        scale: The zoom is uniform in 1 ± this.
        translate: The shift is uniform in ± this share of the side.
        flip: The share of samples mirrored left to right.
        pad_value: The colour around the images.
        min_side: A box is not learnt in a sample where a side is this many pixels or fewer.
    """

    setting_arguments: ClassVar = {"size": "input_size"}
    defers_rendering = False  # Set by `ImagePool`.
    max_tiles = 4

    def __init__(
        self,
        size: int,
        mosaic: float = 1.0,
        no_mosaic_epochs: int = 0,
        scale: float = 0.5,
        translate: float = 0.1,
        flip: float = 0.5,
        pad_value: int = GREY,
        min_side: float = 2,
    ) -> None:
        self.size, self.pad_value, self.min_side = size, pad_value, min_side
        self.mosaic, self.no_mosaic_epochs = mosaic, no_mosaic_epochs
        self.scale, self.translate, self.flip = scale, translate, flip
        self.images = ImageCache(size)

    def transform(self, results: dict) -> dict:
        size, random = self.size, np.random
        sample = Sample(self.images, size, self.pad_value, random.random() < self.flip)
        zoom = random.uniform(1 - self.scale, 1 + self.scale)
        centre = random.uniform(0.5 - self.translate, 0.5 + self.translate, 2) * size
        limits = [*(centre - size * zoom).tolist(), *(centre + size * zoom).tolist()]

        # Each record with the point of it, as a share of its sides, that lies at `meeting`.
        placed = [(results["record"], (0.5, 0.5))]
        meeting = centre
        if random.random() < self.mosaic and results["epochs_left"] > self.no_mosaic_epochs:
            pool = results["dataset"].records
            records = [results["record"], *(pool[i] for i in random.randint(len(pool), size=3))]
            corners = [(i % 2, i // 2) for i in random.permutation(4)]
            placed = list(zip(records, corners, strict=True))
            meeting = centre + random.uniform(-0.5, 0.5, 2) * size * zoom
        for record, point in placed:
            extent = np.multiply(scaled_size(record.width, record.height, size), zoom)
            sample.paste(record, zoom, (meeting - extent * point).tolist(), limits)
        return {**results, **sample.results(self.min_side, self.defers_rendering)}
