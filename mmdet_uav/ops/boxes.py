"""Box operations on tensors."""

from torch import Tensor


def compute_paired_iou(first: Tensor, second: Tensor, eps: float = 1e-7) -> Tensor:
    """Return the IoU of each pair of (..., 4) xyxy boxes.

    MMDetection's `bbox_overlaps` uploads its `eps` at each call, which a CUDA graph cannot capture.
    """
    (low, high), (other_low, other_high) = first.chunk(2, -1), second.chunk(2, -1)
    overlap = (high.minimum(other_high) - low.maximum(other_low)).clamp(min=0)
    sizes = overlap, high - low, other_high - other_low
    intersection, area, other_area = (size[..., 0] * size[..., 1] for size in sizes)
    return intersection / (area + other_area - intersection + eps)
