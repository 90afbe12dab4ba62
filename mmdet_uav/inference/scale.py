"""Selects the scale at which a large image is run: whole, or in tiles of some size.

The image is first run whole. If the objects found are large enough, that is the answer.
Otherwise a few tiles are probed at each scale from coarse to fine, and the scale with the most
confident detections in the same region wins. Foliage and texture at too fine a scale give many
detections just above the threshold, so those count against a scale.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

from mmdet_uav.core.console import say
from mmdet_uav.core.postprocess import DUPLICATE_IOU, Boxes, suppress_duplicates
from mmdet_uav.core.resize import MIN_TILING_RATIO, WHOLE_IMAGE_RATIO
from mmdet_uav.core.windows import Window, crop_windows, list_tile_windows
from mmdet_uav.inference.tiling import DetectViews

# Object size as a fraction of the input size in VisDrone, for models that store none.
DEFAULT_OBJECT_FRACTION = 1 / 58
MIN_DEFAULT_OBJECT_SIZE = 8  # In input pixels.
# At this ratio of image side to input size, probing is skipped if the detections are as large as
# the training objects. The required size grows with the square of the ratio.
REFERENCE_RATIO = 5

# A detection's evidence is the cube of its score's margin over the threshold, from 0 to 1. On
# VisDrone's training images it averages 0.13, and 0.02 on crops without objects.
FALSE_POSITIVE_EVIDENCE = 0.04  # Subtracted per detection,
MAX_FALSE_POSITIVES = 4  # for at most this many detections per tile.
MIN_EVIDENCE = 0.3  # About one confident detection. With less, a scale is never selected.
SUFFICIENT_EVIDENCE = 2.0  # Probing of a scale stops here.
# A finer scale wins if its evidence exceeds the best scale's by a factor, which is 1 except:
SMALL_OBJECT_GAIN = 0.9  # where the best scale's objects are smaller than the training objects;
FINEST_SCALE_GAIN = 1.3  # otherwise at the finest scale, which costs most and cuts most objects.
PROBE_BATCH_SIZE = 4

# Gradient power in the highest octave over that in the next. It is 0.15 to 1 in VisDrone's
# images, and under 0.1 once they are upsampled 2x.
MIN_DETAIL = 0.12
VIDEO_PROBE_INTERVAL = 30  # Frames between attempts, until a frame has evidence.


class ScalePolicy(NamedTuple):
    """Which images are large, and whether their scale is fixed.

    Attributes:
        max_whole_side: An image with no longer side than this always runs whole.
        tile: The tile side for the other images; None selects one for each.
    """

    max_whole_side: float
    tile: int | None

    @classmethod
    def from_settings(
        cls, input_size: int, tile: int | Literal["auto"], training_tile: int | None
    ) -> "ScalePolicy":
        """Combine the user's `tile` with the tile side that the model was trained on, if any."""
        if tile != "auto":
            return cls(tile or math.inf, tile)
        if training_tile:
            return cls(MIN_TILING_RATIO * training_tile, training_tile)
        return cls(WHOLE_IMAGE_RATIO * input_size, None)


@dataclass
class SourceScale:
    """The scale of one photo or video. All frames of a video share one instance.

    Attributes:
        name: The source's name in messages.
        tile: The selected tile side, 0 for whole frames; None until a frame has evidence.
        frame_count: How many frames have run while `tile` was None.
    """

    name: str = "An image"
    tile: int | None = None
    frame_count: int = 0


@dataclass
class _Level:
    """The confident detections at one scale, on a grid with one cell per tile."""

    tile: int  # The long side of a view, in source pixels.
    x_edges: np.ndarray  # Between the cells, in source pixels; so is `y_edges`.
    y_edges: np.ndarray
    probed_cells: list[int] = field(default_factory=list)
    centers: np.ndarray = field(default_factory=lambda: np.zeros((0, 2)))
    evidence: np.ndarray = field(default_factory=lambda: np.zeros(0))
    sizes: np.ndarray = field(default_factory=lambda: np.zeros(0))

    def find_cells(self, points: np.ndarray) -> np.ndarray:
        """Return the index, in `list_tile_windows` order, of the cell of each (N, 2) point."""
        columns = np.searchsorted(self.x_edges, points[:, 0])
        return columns * (len(self.y_edges) + 1) + np.searchsorted(self.y_edges, points[:, 1])

    def add_cell(
        self, cell: int, centers: np.ndarray, evidence: np.ndarray, sizes: np.ndarray
    ) -> None:
        """Record a tile's detections, except those that belong to a neighboring cell."""
        mask = (self.find_cells(centers) == cell) & (evidence > 0)
        self.probed_cells.append(cell)
        self.centers = np.vstack((self.centers, centers[mask]))
        self.evidence = np.append(self.evidence, evidence[mask])
        self.sizes = np.append(self.sizes, sizes[mask])

    def sum_evidence(self, other: "_Level") -> float:
        """Return the evidence within the cells that `other` has probed."""
        return self.evidence[np.isin(other.find_cells(self.centers), other.probed_cells)].sum()

    @property
    def net_evidence(self) -> float:
        count = min(len(self.evidence), MAX_FALSE_POSITIVES * len(self.probed_cells))
        return self.evidence.sum() - FALSE_POSITIVE_EVIDENCE * count


@dataclass(frozen=True)
class ScaleSelector:
    """Selects scales for one model.

    Attributes:
        input_size: The long side of the network's input.
        confidence_threshold: The model's default threshold, not the user's.
        object_size: The median size of the training objects in input pixels, if it is known.
        overlap: The least that tiles share, in source pixels; None for the default.
    """

    input_size: int
    confidence_threshold: float
    object_size: float | None = None
    overlap: int | None = None

    @property
    def probe_threshold(self) -> float:
        """The detections given to `select_scale` must include all that score above this."""
        return self.confidence_threshold / 2

    def select_scale(
        self,
        image_size: tuple[int, int],
        load_image: Callable[[], np.ndarray],
        whole: Boxes,
        detect: DetectViews,
    ) -> tuple[int | None, dict[Window, Boxes]]:
        """Select the scale for an image of more than `WHOLE_IMAGE_RATIO` times `input_size`.

        Args:
            image_size: Its width and height.
            load_image: Returns it, as (H, W, 3). It is not called if `whole` is conclusive.
            whole: The detections on the whole image.
            detect: Runs the probes.

        Returns:
            The tile side in source pixels, which is 0 for the whole image and None if no scale
            showed an object; and the detections of each window that was run, in its own pixels.
        """
        long_side, probed = max(image_size), {(0, 0, *image_size): whole}
        candidates, evidence, sizes = self._measure_detections(whole)
        best = _Level(long_side, np.zeros(0), np.zeros(0))
        best.add_cell(0, candidates, evidence, sizes)
        has_evidence = best.net_evidence >= MIN_EVIDENCE

        def is_conclusive(finest_tile: int) -> bool:
            ratio = long_side / finest_tile
            if ratio <= WHOLE_IMAGE_RATIO:
                return bool(evidence.any())
            return has_evidence and self._get_relative_size(best) >= (ratio / REFERENCE_RATIO) ** 2

        if is_conclusive(self.input_size):
            return 0 if has_evidence else None, probed
        image = load_image()
        finest_tile = self.input_size * (2 if is_upsampled(image) else 1)
        if is_conclusive(finest_tile):
            return 0 if has_evidence else None, probed

        level_count = 1 + math.floor(math.log2(long_side / MIN_TILING_RATIO / finest_tile))
        for tile in (finest_tile << shift for shift in reversed(range(level_count))):
            level, candidates = self._probe_level(image, detect, tile, best, candidates, probed)
            baseline = best.sum_evidence(level)
            min_gain = FINEST_SCALE_GAIN if tile == finest_tile else 1
            if self._get_relative_size(best) < 1:
                min_gain = SMALL_OBJECT_GAIN
            if level.net_evidence >= MIN_EVIDENCE and (
                best.net_evidence < MIN_EVIDENCE or level.sum_evidence(best) > min_gain * baseline
            ):
                best = level
            elif baseline >= SUFFICIENT_EVIDENCE:
                break
        if best.net_evidence < MIN_EVIDENCE:
            return None, probed
        return 0 if best.tile == long_side else best.tile, probed

    def _get_relative_size(self, level: _Level) -> float:
        """Return the median size of a level's detections over that of the training objects."""
        default_size = max(DEFAULT_OBJECT_FRACTION * self.input_size, MIN_DEFAULT_OBJECT_SIZE)
        size = np.median(level.sizes) * self.input_size / level.tile if len(level.sizes) else 0
        return float(size / (self.object_size or default_size))

    def _probe_level(
        self,
        image: np.ndarray,
        detect: DetectViews,
        tile: int,
        best: _Level,
        candidates: np.ndarray,
        probed: dict[Window, Boxes],
    ) -> tuple[_Level, np.ndarray]:
        """Run tiles until there is enough evidence to compare with `best`, or none are left.

        Tiles that hold the most `candidates`, the (N, 2) centers of the coarser scales'
        detections, run first. Their detections are added to `probed`.

        Returns:
            The level, and `candidates` extended by its detections.
        """
        windows = list_tile_windows(image.shape[1], image.shape[0], tile, self.overlap)
        starts = (np.unique(axis) for axis in np.array(windows)[:, :2].T)
        level = _Level(tile, *((axis[:-1] + axis[1:] + tile) / 2 for axis in starts))
        counts = np.bincount(level.find_cells(candidates), minlength=len(windows))
        tie_breaks = np.random.default_rng(0).random(len(windows))
        order, all_centers = np.argsort(tie_breaks - counts).tolist(), [candidates]
        for start in range(0, len(order), PROBE_BATCH_SIZE):
            cells = order[start : start + PROBE_BATCH_SIZE]
            views = crop_windows(image, [windows[cell] for cell in cells])
            for cell, boxes in zip(cells, detect(views), strict=True):
                probed[windows[cell]] = boxes
                centers, evidence, sizes = self._measure_detections(boxes)
                all_centers.append(centers + windows[cell][:2])
                level.add_cell(cell, all_centers[-1], evidence, sizes)
            if max(level.net_evidence, best.sum_evidence(level)) >= SUFFICIENT_EVIDENCE:
                break
        return level, np.vstack(all_centers)

    def _measure_detections(self, boxes: Boxes) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the centers (N, 2), evidence (N,) and sizes (N,) above `probe_threshold`."""
        xyxy, scores, _ = suppress_duplicates(boxes.above(self.probe_threshold), DUPLICATE_IOU)
        margins = (scores - self.confidence_threshold) / max(1 - self.confidence_threshold, 0.01)
        sizes = np.sqrt((xyxy[:, 2:] - xyxy[:, :2]).prod(1))
        return (xyxy[:, :2] + xyxy[:, 2:]) / 2, margins.clip(0) ** 3, sizes


def is_upsampled(image: np.ndarray) -> bool:
    """Whether halving the resolution of a (H, W, 3) image would lose almost no detail."""
    if image.shape[0] > image.shape[1]:
        image = image.swapaxes(0, 1)
    gradients = np.diff(image[:: max(len(image) // 16, 1), :, 1].astype(np.float32))
    segments = gradients[:, : gradients.shape[1] // 64 * 64].reshape(-1, 64)
    spectrum = np.fft.rfft(segments * np.hanning(64).astype(np.float32))
    power = (spectrum.real**2 + spectrum.imag**2).sum(0)
    return bool(power[20:].mean() < MIN_DETAIL * power[5:13].mean())


@dataclass
class ScaleReporter:
    """Prints the scale of the first large image, and of each whose tile size differs."""

    input_size: int
    previous_tile: int | None = None

    def report_scale(self, name: str, width: int, height: int, tile: int) -> None:
        if tile != self.previous_tile:
            self.previous_tile = tile
            mode = f"in tiles of {tile}" if tile else "whole"
            scale = self.input_size / (tile or max(width, height))
            say(
                f"{name} ({width} x {height}) runs {mode}, at {scale:.0%} of its resolution, as do "
                "later large images unless noted. --tile overrides this."
            )
