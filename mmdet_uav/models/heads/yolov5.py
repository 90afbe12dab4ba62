"""YOLOv5's head with a cheaper way to the same loss."""

from collections.abc import Sequence

import torch
from mmdet.structures import SampleList
from mmengine.dist import get_world_size
from mmengine.registry import MODELS
from mmyolo.models.dense_heads import YOLOv5Head
from torch import Tensor

from mmdet_uav.core.errors import UserError
from mmdet_uav.models.assigners.anchor_ratio import Matches, match_anchors
from mmdet_uav.models.heads.targets import batch_targets


@MODELS.register_module()
class SparseYOLOv5Head(YOLOv5Head):
    """`YOLOv5Head`, with the same arguments, weights, loss and gradients.

    The loss reads the positives straight from each channels-last map, where upstream first
    copies the map into three. It runs in float32 under mixed precision, and is repeatable to
    the bit on a CPU. None of its shapes depends on a value, so a GPU never waits for it.
    """

    box_values = 5  # Rows ahead of the classes in each of `class_tensors`.
    accepts_padded_targets = True  # Rows of zeros do not change the loss.

    def special_init(self) -> None:
        if self.ignore_iof_thr != -1:
            raise UserError("ignore_iof_thr has no effect: the loader paints ignored regions out.")
        super().special_init()

    def class_tensors(self) -> list[Tensor]:
        """The tensors whose rows are, for each anchor, five box values and then the classes."""
        return list(self.head_module.convs_pred.parameters())

    def loss(self, x: Sequence[Tensor], batch_data_samples: SampleList | dict) -> dict[str, Tensor]:
        targets = batch_targets(batch_data_samples)
        levels = [self._level_loss(level, features, targets) for level, features in enumerate(x)]
        totals = torch.stack(levels).sum(0) * len(x[0]) * get_world_size()
        return dict(zip(("loss_cls", "loss_obj", "loss_bbox"), totals, strict=True))

    def _level_loss(self, level: int, features: Tensor, targets: Tensor) -> Tensor:
        output = self.head_module.convs_pred[level](features)
        slots = output.permute(0, 2, 3, 1).reshape(-1, 5 + self.num_classes)
        anchors = self.priors_base_sizes[level]
        matches = match_anchors(
            targets,
            anchors,
            self.featmap_strides[level],
            output.shape[2:],
            self.prior_match_thr,
            self.near_neighbor_thr,
        )
        objectness = slots[:, 4].float()
        quality = torch.zeros_like(objectness)
        loss_cls = loss_bbox = objectness.new_zeros(())
        if len(targets):
            pos_mask = matches.pos_mask
            candidates = slots.index_select(0, matches.slots).float()
            # Placeholders get zero logits, so that their masked gradients are finite.
            candidates = candidates.where(pos_mask[:, None], 0)
            boxes = self._decode_bbox_to_xywh(candidates[:, :4], anchors[matches.anchors])
            box_losses, iou = self.loss_bbox(boxes, matches.boxes, reduction_override="none")
            loss_bbox = _reduce_positives(box_losses, pos_mask, self.loss_bbox.reduction)
            quality = _scatter_last(iou.detach().clamp(0), matches, len(slots))
            if self.num_classes > 1:
                classes = torch.arange(self.num_classes, device=slots.device)
                one_hot = (matches.labels[:, None] == classes).float()
                class_losses = self.loss_cls(candidates[:, 5:], one_hot, reduction_override="none")
                loss_cls = _reduce_positives(class_losses, pos_mask, self.loss_cls.reduction)
        loss_obj = self.loss_obj(objectness[:, None], quality[:, None])
        return torch.stack((loss_cls, loss_obj * self.obj_level_weights[level], loss_bbox))


def _reduce_positives(losses: Tensor, pos_mask: Tensor, reduction: str) -> Tensor:
    """Return the "mean" or "sum" of the rows of (M, ...) `losses` that `pos_mask` selects."""
    rows = losses.reshape(len(pos_mask), -1)
    total = rows.where(pos_mask[:, None], 0).sum()
    return total if reduction == "sum" else total / (pos_mask.sum() * rows.shape[1]).clamp(min=1)


def _scatter_last(values: Tensor, matches: Matches, slot_count: int) -> Tensor:
    """Give each slot the value of its last positive, or 0: upstream's result, without its race."""
    order = torch.arange(len(values), device=values.device, dtype=torch.int32)
    last = order.new_full((slot_count,), -1)
    last = last.scatter_reduce(0, matches.slots, order.where(matches.pos_mask, -1), "amax")
    is_last = last[matches.slots] == order
    return values.new_zeros(slot_count).index_add(0, matches.slots, values.where(is_last, 0))
