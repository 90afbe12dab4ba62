"""YOLOv5's assignment of objects to anchors and cells, in memory linear in the objects."""

from typing import NamedTuple

import torch
from torch import Tensor


class Matches(NamedTuple):
    """Every candidate of one level, in the order in which MMYOLO's head finds its positives.

    There are M = 5 * A * N: five cells and A anchors for each of N targets.

    Attributes:
        slots: (M,) indices into predictions flattened as (image, row, column, anchor).
        anchors: (M,) which of the level's anchors.
        labels: (M,) class indices.
        boxes: (M, 4) centre and size in cells; the centre counts from the slot's own cell.
        pos_mask: (M,) whether the candidate is a positive. The others hold valid placeholders.
    """

    slots: Tensor
    anchors: Tensor
    labels: Tensor
    boxes: Tensor
    pos_mask: Tensor


def match_anchors(
    targets: Tensor,
    anchors: Tensor,
    stride: int,
    grid: tuple[int, int],
    max_ratio: float,
    near: float,
) -> Matches:
    """Give each object the anchors that fit it, in its own cell and the two nearest.

    Args:
        targets: (N, 6) as image index, label, x1, y1, x2, y2 in pixels. N may be 0. A box
            without area fits no anchor.
        anchors: (A, 2) widths and heights in cells.
        stride: Pixels a cell.
        grid: The level's rows and columns.
        max_ratio: An anchor fits if neither side differs from the object's by this factor.
        near: A neighbouring cell counts if the centre is within this many cells of it.
    """
    rows, columns = grid
    corners = targets[:, 2:].float() / stride
    centre, size = (corners[:, :2] + corners[:, 2:]) / 2, corners[:, 2:] - corners[:, :2]
    ratio = size / anchors[:, None]
    fits = ratio.maximum(1 / ratio).amax(2) < max_ratio

    x, y = centre.T
    margins = torch.stack((x, y, columns - x, rows - y))  # To the left, top, right and bottom.
    cell_mask = torch.cat((torch.ones_like(fits[:1]), (margins % 1 < near) & (margins > 1)))
    pos_mask = cell_mask[:, None] & fits  # (5, A, N)

    column = torch.stack((x, x - near, x, x + near, x)).clamp(0, columns - 1).long()[:, None]
    row = torch.stack((y, y, y - near, y, y + near)).clamp(0, rows - 1).long()[:, None]
    image, label = targets[:, :2].long().T
    anchor = torch.arange(len(anchors), device=anchors.device)[:, None]
    slots = ((image * rows + row) * columns + column) * len(anchors) + anchor
    boxes = torch.stack(torch.broadcast_tensors(x - column, y - row, *size.T), -1)
    return Matches(
        slots.flatten(),
        anchor.expand_as(slots).flatten(),
        label.expand_as(slots).flatten(),
        boxes.where(pos_mask[..., None], 1).flatten(0, 2),
        pos_mask.flatten(),
    )
