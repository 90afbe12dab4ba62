"""The one rule that takes an image to a model's input, in training, testing and prediction."""

import cv2
import numpy as np

STRIDE = 32  # Every side of a model's input is a multiple of this.
MIN_SIZE, MAX_SIZE = 2 * STRIDE, 8192  # Of the long side.
GREY = 114  # The usual padding.
WHOLE_IMAGE_RATIO = 3  # An image of up to this many times the input size runs whole by default.
MIN_TILING_RATIO = 1.5  # An image of up to this many times a tile's side is not worth tiling.


def scaled_size(width: int, height: int, size: int) -> tuple[int, int]:
    """Return the width and height that make the long side `size` and keep the shape.

    Example:
        >>> scaled_size(1360, 765, 640)
        (640, 360)
    """
    ratio = size / max(width, height)
    return max(round(width * ratio), 1), max(round(height * ratio), 1)


def scale_image(image: np.ndarray, size: int) -> np.ndarray:
    """Resize bilinearly to `scaled_size`. An image of that size is returned as it is."""
    height, width = image.shape[:2]
    target = scaled_size(width, height, size)
    return image if target == (width, height) else cv2.resize(image, target)


def fit_image(
    image: np.ndarray, size: int, pad_value: int
) -> tuple[np.ndarray, tuple[float, float]]:
    """Scale an image, then pad its right and bottom to a multiple of `STRIDE`.

    Returns:
        The (H, W, 3) input, and the x and y factors that take source pixels to its pixels.
    """
    width, height = scaled_size(image.shape[1], image.shape[0], size)
    shape = (height + -height % STRIDE, width + -width % STRIDE, *image.shape[2:])
    padded = np.empty(shape, image.dtype)
    cv2.resize(image, (width, height), dst=padded[:height, :width])
    padded[height:] = padded[:height, width:] = pad_value
    return padded, (width / image.shape[1], height / image.shape[0])
