"""YOLOv5's colour augmentation."""

import numpy as np
from mmcv.transforms import BaseTransform
from mmengine.registry import TRANSFORMS
from numba import float32

from mmdet_uav.datasets.loading.plan import ImagePlan
from mmdet_uav.utils.jit import njit

# A Python number would turn the arithmetic into float64, at half the speed.
_ZERO, _HALF, _ONE, _TWO, _FOUR, _SIX, _FULL, _TINY = np.array([0, 0.5, 1, 2, 4, 6, 255, 1e-6], "f")


@njit(inline="always")
def _channel(turn: float, value: float, chroma: float) -> np.int32:
    """One of B, G and R, for a hue that is `turn` sixths of a circle past its own offset."""
    turn = turn - _SIX if turn >= _SIX else turn
    return np.int32(value - chroma * max(min(turn, _FOUR - turn, _ONE), _ZERO) + _HALF)


@njit(nogil=True, fastmath=True, error_model="numpy")
def _jitter(pixels: np.ndarray, hue: float, saturation: float, value: float) -> None:
    """BGR to HSV, the gains, and back, in one pass: OpenCV's three take four times as long."""
    for i in range(len(pixels) // 3):
        b, g, r = float32(pixels[3 * i]), float32(pixels[3 * i + 1]), float32(pixels[3 * i + 2])
        top = max(b, g, r)
        chroma = top - min(b, g, r)
        rise = g - b if top == r else b - r if top == g else r - g
        turn = (_ZERO if top == r else _TWO if top == g else _FOUR) + rise / (chroma + _TINY)
        turn = (turn + _SIX if turn < _ZERO else turn) * hue
        turn = turn - _SIX if turn >= _SIX else turn
        bright = min(top * value, _FULL)
        chroma = bright * min(chroma / (top + _TINY) * saturation, _ONE)
        pixels[3 * i] = _channel(turn + _ONE, bright, chroma)
        pixels[3 * i + 1] = _channel(turn + _ONE + _TWO, bright, chroma)
        pixels[3 * i + 2] = _channel(turn + _ONE + _FOUR, bright, chroma)


@TRANSFORMS.register_module()
class JitterHSV(BaseTransform):
    """Multiplies hue, saturation and value by random gains of 1 ± these, which are at most 1."""

    def __init__(self, hue: float = 0.015, saturation: float = 0.7, value: float = 0.4) -> None:
        self.spread = np.array([hue, saturation, value])

    def transform(self, results: dict) -> dict:
        gains = (1 + np.random.uniform(-1, 1, 3) * self.spread).clip(0, 2)
        if isinstance(results["img"], ImagePlan):
            results["img"].hsv_gains = gains
            return results
        results["img"] = np.require(results["img"], np.uint8, ["C", "W"])
        _jitter(results["img"].reshape(-1), *gains.astype(np.float32))
        return results
