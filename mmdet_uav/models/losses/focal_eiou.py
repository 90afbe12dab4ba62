"""The Focal-EIoU box loss (Zhang et al., arXiv 2101.08158), as GCL-YOLO uses it."""

import torch
from mmdet.models.losses import weight_reduce_loss
from mmengine.registry import MODELS
from torch import Tensor, nn

from mmdet_uav.core.errors import UserError
from mmdet_uav.ops.boxes import compute_paired_iou


@MODELS.register_module()
class FocalEIoULoss(nn.Module):
    """`IoU ** gamma * (1 - EIoU)`, in at least float32. A drop-in for MMYOLO's `IoULoss`.

    The factor `IoU ** gamma` is detached, since its derivative is infinite at no overlap.

    Args:
        gamma: 0 gives the plain EIoU loss.
        iou_mode: Only "eiou".
        bbox_format: "xywh" (centre and size) or "xyxy".
        return_iou: Also return each pair's EIoU, without the focal factor. YOLOv5's head makes
            that its objectness target.
    """

    def __init__(
        self,
        gamma: float = 0.5,
        iou_mode: str = "eiou",
        bbox_format: str = "xywh",
        eps: float = 1e-7,
        reduction: str = "mean",
        loss_weight: float = 1.0,
        return_iou: bool = True,
    ) -> None:
        super().__init__()
        if iou_mode != "eiou":
            raise UserError(
                f"FocalEIoULoss has no iou_mode {iou_mode!r}. Set iou_mode='eiou', or replace an "
                "inherited loss whole with _delete_=True."
            )
        if bbox_format not in ("xywh", "xyxy"):
            raise UserError(f"bbox_format must be 'xywh' or 'xyxy', not {bbox_format!r}.")
        if gamma < 0:
            raise UserError(f"gamma must be at least 0, not {gamma!r}.")
        self.gamma, self.bbox_format, self.eps = gamma, bbox_format, eps
        self.reduction, self.loss_weight, self.return_iou = reduction, loss_weight, return_iou

    def _corners(self, boxes: Tensor) -> tuple[Tensor, Tensor]:
        first, second = boxes.to(torch.promote_types(boxes.dtype, torch.float32)).chunk(2, -1)
        if self.bbox_format == "xyxy":
            return first, second
        return first - second / 2, first + second / 2

    def forward(
        self,
        pred: Tensor,
        target: Tensor,
        weight: Tensor | None = None,
        avg_factor: float | None = None,
        reduction_override: str | None = None,
    ) -> Tensor | tuple[Tensor, Tensor]:
        """Take two (N, 4) sets of paired boxes. N may be 0, which gives a loss of 0."""
        (low, high), (true_low, true_high) = self._corners(pred), self._corners(target)
        size, true_size = high - low, true_high - true_low
        corners = torch.cat((low, high), -1), torch.cat((true_low, true_high), -1)
        iou = compute_paired_iou(*corners, self.eps)

        hull = (high.maximum(true_high) - low.minimum(true_low)).square()
        distance = ((low + high - true_low - true_high) / 2).square().sum(-1)
        shape = ((size - true_size).square() / (hull + self.eps)).sum(-1)
        eiou = iou - distance / (hull.sum(-1) + self.eps) - shape

        losses = iou.detach() ** self.gamma * (1 - eiou)
        if weight is not None and weight.dim() > losses.dim():
            weight = weight.mean(-1)
        reduction = reduction_override or self.reduction
        if reduction == "mean" and not losses.numel():
            reduction, avg_factor = "sum", None
        loss = self.loss_weight * weight_reduce_loss(losses, weight, reduction, avg_factor)
        return (loss, eiou) if self.return_iou else loss
