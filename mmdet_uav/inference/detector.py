"""`Detector`: images in, detections out."""

import itertools
import warnings
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, overload

import numpy as np

from mmdet_uav.core.errors import UserError, require_range
from mmdet_uav.core.images import MAX_PIXELS, as_bgr, read_image
from mmdet_uav.core.postprocess import (
    Boxes,
    Selection,
    select_boxes,
    suppress_duplicates,
    to_source,
)
from mmdet_uav.core.resize import MAX_SIZE, MIN_SIZE, STRIDE, fit_image
from mmdet_uav.core.windows import Window, list_tile_windows
from mmdet_uav.inference.loading import open_runtime
from mmdet_uav.inference.scale import (
    VIDEO_PROBE_INTERVAL,
    ScalePolicy,
    ScaleReporter,
    ScaleSelector,
    SourceScale,
)
from mmdet_uav.inference.tiling import detect_tiled

if TYPE_CHECKING:
    from supervision import Detections

Image = str | Path | np.ndarray

MAX_DET = 100_000


class Detector:
    """A trained model, ready to run. Several threads may share one.

    Args:
        model: A run folder, a checkpoint, a checkpoint's URL or an exported model.
        conf: A detection scores above this. "auto" takes the model's `confidence_threshold`, and
            None its much lower threshold for scoring.
        multi_label: Whether one object may be returned under several classes. None allows that
            only when `conf` is at or below the threshold for scoring.
        iou: The overlap at which NMS drops a box. None takes the model's own.
        max_det: The most detections on an image. None applies the model's own cap to each tile,
            so that a mosaic can hold more.
        size: The long side that an image, or a tile, is scaled to. None takes the model's own.
        tile: A tile's side in source pixels, or 0 for no tiles. "auto" takes the tiles that the
            model was trained on, if any; otherwise it selects the scale of each image of more
            than three times `size` from the objects in it.
        overlap: The least that tiles share, in source pixels. None takes a fifth of a tile.
        batch: The images or tiles that run at once.
        runtime: "auto", "torch", "onnx" or "openvino"; see `open_runtime`.
        device: "cpu", "cuda" or "cuda:N". None takes the best present.

    Attributes:
        classes: The name of each `class_id`.
        capped: How many times so far an image or a tile has reached the cap on detections.
    """

    def __init__(
        self,
        model: str | Path,
        conf: float | Literal["auto"] | None = "auto",
        *,
        multi_label: bool | None = None,
        iou: float | None = None,
        max_det: int | None = None,
        size: int | None = None,
        tile: int | Literal["auto"] = "auto",
        overlap: int | None = None,
        batch: int = 4,
        runtime: str = "auto",
        device: str | None = None,
    ) -> None:
        if conf != "auto":
            require_range("conf", conf, 0, 1, Real)
        require_range("iou", iou, 0, 1, Real)
        require_range("max_det", max_det, 1, MAX_DET)
        require_range("size", size, MIN_SIZE, MAX_SIZE)
        require_range("batch", batch, 1, 256)
        if tile not in ("auto", 0):
            require_range("tile", tile, STRIDE, 100_000)
        if overlap is not None and not tile:
            raise UserError("overlap would have no effect without tiles.")
        self.runtime = open_runtime(model, runtime, device, size)
        card = self.runtime.card
        self.classes, self.size, self.batch = card.classes, size or card.input_size, batch
        self.max_det, self.capped = max_det, 0
        self.scale_policy = ScalePolicy.from_settings(
            self.size, tile, None if size else card.tile_size
        )
        require_range("overlap", overlap, 0, (self.scale_policy.tile or self.size) * 3 // 4)
        self.overlap = overlap
        self._selector = ScaleSelector(
            self.size, card.confidence_threshold, card.object_size, overlap
        )
        self._reporter = ScaleReporter(self.size) if tile == "auto" else None
        given = dict(
            conf=card.confidence_threshold if conf == "auto" else conf, iou=iou, max_det=max_det
        )
        changes: dict[str, Any] = {name: v for name, v in given.items() if v is not None}
        nms_pre = max(card.rule.nms_pre, 10 * (max_det or 0))
        self.rule = replace(card.rule, **changes, nms_pre=nms_pre)
        is_scoring = card.rule.is_scoring_threshold(self.rule.conf)
        # The selected scale must not depend on `conf` or `max_det`.
        self._probe_rule = replace(
            self.rule,
            conf=min(self.rule.conf, self._selector.probe_threshold),
            max_det=max(self.rule.max_det, card.rule.max_det),
        )
        self.multi_label = is_scoring if multi_label is None else multi_label

    @overload
    def __call__(self, images: Image) -> "Detections": ...
    @overload
    def __call__(self, images: list[Image] | tuple[Image, ...]) -> list["Detections"]: ...
    def __call__(self, images: Any) -> Any:
        """Detect in an image file or a BGR array; a list gives a list.

        Returns:
            Boxes in source pixels, by falling score, with the names in `data["class_name"]`.
        """
        is_list, capped, results = isinstance(images, list | tuple), self.capped, []
        images = images if is_list else [images]
        for start in range(0, len(images), self.batch):
            batch = images[start : start + self.batch]
            scales = [
                SourceScale(str(x)) if isinstance(x, str | Path) else SourceScale() for x in batch
            ]
            found = self.detect([_pixels(image) for image in batch], scales)
            results += [as_detections(boxes, self.classes) for boxes in found]
        if self.capped > capped:
            warnings.warn(f"The cap of {self.rule.max_det} was reached; see max_det.", stacklevel=2)
        return results if is_list else results[0]

    def detect(
        self, images: Sequence[np.ndarray], scales: Sequence[SourceScale] | None = None
    ) -> list[Boxes]:
        """Detect in uint8 BGR images (H, W, 3).

        Args:
            images: Results do not depend on the other images in the batch.
            scales: One per image, updated in place. The frames of a video share one, so that
                its scale is selected once.
        """
        results: list[Boxes] = []
        pairs = zip(images, scales or [SourceScale() for _ in images], strict=True)
        for is_large, group in itertools.groupby(pairs, lambda pair: self._is_large(pair[0])):
            group_images, group_scales = zip(*group, strict=True)
            if is_large:
                rule = self.rule if self.scale_policy.tile else self._probe_rule
                wholes = self._whole(group_images, rule)
                results += map(self._detect_large, group_images, group_scales, wholes)
            else:
                results += self._detect_views(group_images)
        return results

    def _is_large(self, image: np.ndarray) -> bool:
        return max(image.shape[:2]) > self.scale_policy.max_whole_side

    def _whole(self, images: Sequence[np.ndarray], rule: Selection) -> list[Boxes]:
        found, grey = [], self.runtime.card.pad_value
        fitted = ((*fit_image(image, self.size, grey), image.shape[1::-1]) for image in images)
        for _, alike in itertools.groupby(fitted, lambda item: item[0].shape):
            while batch := list(itertools.islice(alike, self.batch)):
                outputs = self.runtime([pixels for pixels, _, _ in batch], rule)
                for dense, (_, scale, source_size) in zip(outputs, batch, strict=True):
                    found.append(to_source(select_boxes(*dense, rule), scale, *source_size))
        return found

    def _detect_views(self, images: Sequence[np.ndarray]) -> list[Boxes]:
        return [self._filter_boxes(boxes) for boxes in self._whole(images, self.rule)]

    def _filter_boxes(self, boxes: Boxes) -> Boxes:
        """Apply the user's settings to one view's detections, which may come from a probe."""
        boxes = boxes.above(self.rule.conf).take(slice(self.rule.max_det))
        self.capped += len(boxes.scores) == self.rule.max_det
        return boxes if self.multi_label else suppress_duplicates(boxes, self.rule.iou)

    def _detect_large(self, image: np.ndarray, scale: SourceScale, whole: Boxes) -> Boxes:
        height, width = image.shape[:2]
        tile = self.scale_policy.tile or scale.tile
        probed: dict[Window, Boxes] = {(0, 0, width, height): whole}
        if tile is None:
            if scale.frame_count % VIDEO_PROBE_INTERVAL == 0:
                probe = partial(self._whole, rule=self._probe_rule)
                tile, probed = self._selector.select_scale(
                    (width, height), lambda: image, whole, probe
                )
                scale.tile = tile
            scale.frame_count += 1
        if self._reporter:
            self._reporter.report_scale(scale.name, width, height, tile or 0)
        if not tile:
            return self._filter_boxes(whole)
        windows = {*list_tile_windows(width, height, tile, self.overlap), (0, 0, width, height)}
        known = {window: self._filter_boxes(probed[window]) for window in windows & probed.keys()}
        boxes = detect_tiled(image, self._detect_views, tile, self.overlap, self.multi_label, known)
        self.capped += len(boxes.scores) > (self.max_det or np.inf)
        return boxes.take(slice(self.max_det))


def as_detections(boxes: Boxes, classes: Sequence[str]) -> "Detections":
    from supervision import Detections  # It takes longer to import than all the rest.

    names = {"class_name": np.array(classes)[boxes.labels]}
    return Detections(boxes.xyxy, confidence=boxes.scores, class_id=boxes.labels, data=names)  # type: ignore[arg-type]


def _pixels(image: Image) -> np.ndarray:
    if isinstance(image, str | Path):
        return read_image(Path(image).expanduser())
    if not isinstance(image, np.ndarray):
        raise UserError(f"An image is a path or a BGR array, not a {type(image).__name__}.")
    if np.prod(image.shape[:2]) > MAX_PIXELS:
        raise UserError(f"An array of shape {image.shape} is over {MAX_PIXELS:,} pixels.")
    return as_bgr(image)
