"""Drawings that stay legible with hundreds of ten-pixel boxes."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import ImageColor

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.files import replacing
from mmdet_uav.core.postprocess import Boxes

# supervision's annotators would do the same, but importing them takes longer than a prediction.
PALETTE = [
    "#ff3b30", "#ffd60a", "#bf5af2", "#30d158", "#0a84ff",
    "#ff9f0a", "#64d2ff", "#ff6bb5", "#ffffff", "#00e0c6",
]  # fmt: skip
FONT = cv2.FONT_HERSHEY_SIMPLEX
MAX_JPEG_SIDE = 65_500


def bgr(colour: str) -> tuple[int, ...]:
    return ImageColor.getrgb(colour)[::-1]


def draw_boxes(
    image: np.ndarray, boxes: Boxes, classes: Sequence[str], ids: np.ndarray | None = None
) -> np.ndarray:
    """Return a copy with thin boxes coloured by class, and a legend that counts them.

    A label beside each box would hide its neighbours, so only track `ids` are written there.
    """
    unit = max(max(image.shape[:2]) / 1400, 0.7)
    drawn, colours = image.copy(), [bgr(PALETTE[i % len(PALETTE)]) for i in range(len(classes))]
    # The best box is drawn last. Lines stay thin on a huge image, whose objects are no larger.
    for box, label in zip(boxes.xyxy[::-1].astype(int).tolist(), boxes.labels[::-1], strict=True):
        cv2.rectangle(drawn, box[:2], box[2:], colours[label], min(round(unit), 2))
    for row, track in enumerate([] if ids is None else ids.tolist()):
        if track >= 0:
            x, y = boxes.xyxy[row, :2].astype(int).tolist()
            colour = colours[boxes.labels[row]]
            cv2.putText(drawn, str(track), (x, y - 2), FONT, 0.35 * unit, colour, 1, cv2.LINE_AA)
    line = round(20 * unit)
    for row, (label, count) in enumerate(
        zip(*np.unique(boxes.labels, return_counts=True), strict=True)
    ):
        text, font = f"{classes[label]} {count}", (FONT, 0.5 * unit)
        width = cv2.getTextSize(text, *font, round(unit))[0][0]
        cv2.rectangle(drawn, (0, row * line), (width + line // 2, (row + 1) * line), (0, 0, 0), -1)
        origin = (line // 4, round((row + 0.75) * line))
        cv2.putText(drawn, text, origin, *font, colours[label], round(unit), cv2.LINE_AA)
    return drawn


def write_image(path: Path, image: np.ndarray) -> None:
    """Write a BGR image in the format of the path's suffix."""
    if path.suffix == ".jpg" and max(image.shape[:2]) > MAX_JPEG_SIDE:
        raise UserError(f"the drawing is over JPEG's limit of {MAX_JPEG_SIDE:,} pixels a side")
    with replacing(path) as scratch:
        scratch.write_bytes(cv2.imencode(path.suffix, image)[1].tobytes())
