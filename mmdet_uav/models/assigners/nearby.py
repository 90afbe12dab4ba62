"""Task-aligned assignment (TOOD, arXiv 2108.07755) among the few cells around each object."""

import torch
from torch import Tensor


def nearby_cells(
    targets: Tensor, strides: Tensor, grids: Tensor, radius: int
) -> tuple[Tensor, Tensor]:
    """Return the square of K cells around each target's centre.

    Args:
        targets: (N, 6) as image index, label, x1, y1, x2, y2 in pixels. N may be 0.
        strides: (N, 1, 1), of each one's grid.
        grids: (N, 1, 2), that grid's columns and rows.

    Returns:
        Their (N, K, 2) columns and rows, clamped to the grid, and (N, K) whether each is in it.
    """
    steps = torch.arange(-radius, radius + 1, device=targets.device)
    centres = ((targets[:, None, 2:4] + targets[:, None, 4:]) / (2 * strides)).long()
    cells = centres + torch.cartesian_prod(steps, steps)
    clamped = cells.clamp(min=0).minimum(grids - 1)
    return clamped, (clamped == cells).all(-1)


def align(slots: Tensor, scores: Tensor, ious: Tensor, top_k: int, slot_count: int) -> Tensor:
    """Choose each object's best candidates, and give each slot to one object.

    Args:
        slots: (N, K) which prediction each candidate is, of `slot_count`.
        scores: (N, K) its score for the object's class.
        ious: (N, K) its IoU with the object; 0 rules it out.

    Returns:
        (N, K) soft labels, 0 where not chosen. An object's best is the best IoU among its own.
    """
    fitness = scores.sqrt() * ious**3
    chosen = torch.zeros_like(fitness).scatter(1, fitness.topk(top_k).indices, 1) * ious
    strongest = chosen.new_zeros(slot_count)
    strongest.scatter_reduce_(0, slots.flatten(), chosen.flatten(), "amax")
    won = (chosen > 0) & (chosen == strongest[slots])
    fitness = fitness * won
    return fitness / fitness.amax(1, True).clamp(min=1e-30) * (ious * won).amax(1, True)
