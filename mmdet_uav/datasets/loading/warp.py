"""Builds a training sample with a single resampling of each source image."""

from collections.abc import Sequence

import cv2
import numpy as np
import torch
from mmdet.structures.bbox import HorizontalBoxes

from mmdet_uav.core.records import ImageRecord, Kind
from mmdet_uav.core.resize import scaled_size
from mmdet_uav.datasets.loading.cache import ImageCache
from mmdet_uav.datasets.loading.plan import ImagePlan, Tile

MIN_VISIBLE = 0.1  # YOLOv5 drops a box that is cut to less than this share of its area,
MAX_ASPECT = 20  # or that is this many times as long as it is wide.


class Sample:
    """A square image and its targets, filled in one source at a time.

    Args:
        images: Where the pixels come from. Source coordinates below are in its scale.
        size: The sample's side.
        pad_value: The colour of what no source covers.
        flip: Mirror the whole sample left to right.
    """

    def __init__(self, images: ImageCache, size: int, pad_value: int, flip: bool) -> None:
        self.images, self.size, self.flip = images, size, flip
        self.plan = ImagePlan(size, pad_value, [], flip)
        # One entry for each source, after an empty one.
        self.boxes, self.labels = [np.zeros((0, 4))], [np.zeros(0, np.int64)]

    def paste(
        self, record: ImageRecord, zoom: float, origin: Sequence[float], limits: Sequence[float]
    ) -> None:
        """Draw a record so that its source point p lands at `origin + zoom * p`.

        Only what falls within `limits` (x1, y1, x2, y2 in the sample) is drawn. The part drawn
        and its place are both rounded to whole pixels, so that a plain resize can do the work,
        and the boxes follow that rounding.
        """
        source_size = scaled_size(record.width, record.height, self.images.size)
        spans = []  # For x and then y: from, to in the source, and from, to in the sample.
        for axis, side in enumerate(source_size):
            start = origin[axis]
            low = round(max(start, limits[axis], 0))
            high = round(min(start + side * zoom, limits[axis + 2], self.size))
            first = max(round((low - start) / zoom), 0)
            last = min(round((high - start) / zoom), side)
            if high <= low or last <= first:
                return
            spans.append((first, last, low, high))
        (left, right, x1, x2), (top, bottom, y1, y2) = spans
        self.plan.tiles.append(Tile(record, (left, top, right, bottom), (x1, y1, x2, y2)))

        zoom_x, zoom_y = (x2 - x1) / (right - left), (y2 - y1) / (bottom - top)
        scale = zoom_x * source_size[0] / record.width, zoom_y * source_size[1] / record.height
        boxes, labels = record.boxes(Kind.TARGET)
        self.boxes.append(boxes * (scale * 2) + (x1 - left * zoom_x, y1 - top * zoom_y) * 2)
        self.labels.append(labels)

    def _render_image(self) -> np.ndarray:
        image = np.full((self.size, self.size, 3), self.plan.pad_value, np.uint8)
        for record, (left, top, right, bottom), (x1, y1, x2, y2) in self.plan.tiles:
            source = self.images(record)[top:bottom, left:right]
            cv2.resize(source, (x2 - x1, y2 - y1), image[y1:y2, x1:x2])
        return cv2.flip(image, 1, image) if self.flip else image

    def results(self, min_side: float, defers_rendering: bool) -> dict:
        """Return the keys that MMDetection's transforms expect, without the boxes cut away.

        Args:
            min_side: A box is dropped if a side is at most this, in pixels.
            defers_rendering: Return an `ImagePlan` as `img`, instead of the pixels.
        """
        whole = np.concatenate(self.boxes).T
        targets = [(0, 0, 0, 0), *(tile.target for tile in self.plan.tiles)]
        windows = np.repeat(targets, [len(part) for part in self.labels], 0).T
        boxes = np.minimum(np.maximum(whole, windows[[0, 1, 0, 1]]), windows[[2, 3, 2, 3]])
        width, height = boxes[2:] - boxes[:2]
        short, long = np.minimum(width, height), np.maximum(width, height)
        kept = (short > min_side) & (long < MAX_ASPECT * short)
        kept &= width * height > MIN_VISIBLE * (whole[2] - whole[0]) * (whole[3] - whole[1])
        if self.flip:
            boxes[[0, 2]] = self.size - boxes[[2, 0]]
        labels = np.concatenate(self.labels)[kept]
        return dict(
            img=self.plan if defers_rendering else self._render_image(),
            img_shape=(self.size, self.size),
            gt_bboxes=HorizontalBoxes(torch.from_numpy(boxes.T[kept].astype(np.float32))),
            gt_bboxes_labels=labels,
            gt_ignore_flags=np.zeros(len(labels), bool),
        )
