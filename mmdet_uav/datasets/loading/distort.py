"""Stronger augmentation, for runs that see each object hundreds of times."""

import cv2
import numpy as np
import torch
from mmcv.transforms import BaseTransform
from mmdet.structures.bbox import HorizontalBoxes
from mmengine.registry import TRANSFORMS

from mmdet_uav.core.resize import GREY
from mmdet_uav.datasets.loading.plan import ImagePlan

MIN_VISIBLE = 0.3  # A box is dropped if less of its area than this stays in the sample.


@TRANSFORMS.register_module()
class Distort(BaseTransform):
    """Turns and stretches a sample about its centre, and bends each channel's tone curve.

    A box is taken to hold an ellipse, since the box around its turned corners would be too loose.

    Args:
        degrees: The turn is uniform in ± this.
        stretch: The log of the width's gain over the height's is uniform in ± this.
        gamma: Likewise the log of the tone curve's exponent. Each channel adds a third as much.
        share: Of the samples that are turned and stretched.
        plain_end: For this last share of a run, nothing is done.
    """

    def __init__(
        self,
        degrees: float = 12,
        stretch: float = 0.25,
        gamma: float = 0.4,
        share: float = 0.7,
        plain_end: float = 0.08,
    ) -> None:
        self.degrees, self.stretch, self.gamma = degrees, stretch, gamma
        self.share, self.plain_end = share, plain_end

    def transform(self, results: dict) -> dict:
        if results["share_left"] <= self.plain_end:
            return results
        random = np.random
        exponents = np.exp(self.gamma * (random.uniform(-1, 1) + random.uniform(-1, 1, 3) / 3))
        image, linear_map = results["img"], None
        if random.random() < self.share:
            angle = random.uniform(-1, 1) * self.degrees
            gains = np.exp(random.uniform(-1, 1) * self.stretch * np.array((0.5, -0.5)))
            linear_map = cv2.getRotationMatrix2D((0, 0), angle, 1)[:, :2] * gains
            results.update(_warp_boxes(results, linear_map))
        if isinstance(image, ImagePlan):
            image.tone_exponents = exponents
            image.linear_map = image.linear_map if linear_map is None else linear_map
        else:
            curves = 255 * np.linspace(0, 1, 256)[:, None, None] ** exponents
            image = cv2.LUT(image, curves.round().astype(np.uint8))
            results["img"] = image if linear_map is None else _warp_image(image, linear_map)
        return results


def _warp_image(image: np.ndarray, linear_map: np.ndarray) -> np.ndarray:
    sides = np.array(image.shape[1::-1])
    center = (sides - 1) / 2  # OpenCV counts from the first pixel's center, not its edge.
    matrix = np.c_[linear_map, center - linear_map @ center]
    return cv2.warpAffine(image, matrix, sides.tolist(), borderValue=(GREY,) * 3)


def _warp_boxes(results: dict, linear: np.ndarray) -> dict:
    sides = np.array(results["img"].shape[1::-1])
    boxes = results["gt_bboxes"]
    centres = (boxes.centers.numpy() - sides / 2) @ linear.T + sides / 2
    halves = np.sqrt((np.c_[boxes.widths, boxes.heights] / 2) ** 2 @ (linear**2).T)
    low, high = (centres - halves).clip(0, sides), (centres + halves).clip(0, sides)
    kept = (high - low).prod(1) > MIN_VISIBLE * (2 * halves).prod(1)
    return dict(
        gt_bboxes=HorizontalBoxes(torch.from_numpy(np.c_[low, high][kept].astype(np.float32))),
        gt_bboxes_labels=results["gt_bboxes_labels"][kept],
        gt_ignore_flags=results["gt_ignore_flags"][kept],
    )
