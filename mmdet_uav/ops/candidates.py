"""Thresholds and suppresses candidates on their device, so that few are copied to the host."""

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor
from torchvision.ops import batched_nms

from mmdet_uav.core.postprocess import Dense, Selection

# Up to this many candidates an image go to the host's NMS, which needs no kernel launches.
HOST_NMS_LIMIT = 2048


def reduce_candidates(boxes: Tensor, scores: Tensor, rule: Selection) -> list[Dense]:
    """Copy to the host only the candidates that `select_boxes` needs for `rule`.

    Args:
        boxes: (B, N, 4) float32 xyxy.
        scores: (B, N, C) float32.
        rule: The selection that will follow.

    Returns:
        Each image's (M, 4) boxes and (M, C) scores. M may be 0.
    """
    image_indices, row_indices = (scores.amax(2) > rule.min_score).nonzero(as_tuple=True)
    rows = torch.cat((boxes, scores), 2)[image_indices, row_indices]
    counts = [len(rows)]
    if len(boxes) > 1:
        counts = image_indices.bincount(minlength=len(boxes)).tolist()
    # Box voting needs the suppressed candidates too.
    if rule.vote_iou is None and max(counts) > HOST_NMS_LIMIT:
        survivors = [_suppress_rows(image_rows, rule) for image_rows in rows.split(counts)]
        rows, counts = torch.cat(survivors), list(map(len, survivors))
    parts = np.split(rows.cpu().numpy(), np.cumsum(counts)[:-1])
    return [(part[:, :4].copy(), part[:, 4:].copy()) for part in parts]


def _suppress_rows(rows: Tensor, rule: Selection) -> Tensor:
    """Return a row of (M, 4 + C) `rows` for each detection, with its other class scores zeroed."""
    scores = rows[:, 4:]
    class_count = scores.shape[1]
    if not rule.multi_label:
        scores = scores * F.one_hot(scores.argmax(1), class_count)
    values, order = scores.flatten().sort(descending=True, stable=True)
    total = min(int((values > rule.conf).sum()), rule.nms_pre)
    count = HOST_NMS_LIMIT
    while True:  # NMS is quadratic, and a prefix that gives max_det detections is enough.
        count = min(2 * count, total)
        boxes, labels = rows[order[:count] // class_count, :4], order[:count] % class_count
        keep = batched_nms(boxes, values[:count], labels, rule.iou)[: rule.max_det]
        if len(keep) == rule.max_det or count == total:
            one_hot = F.one_hot(labels[keep], class_count)
            return torch.cat((boxes[keep], one_hot * values[keep, None]), 1)
