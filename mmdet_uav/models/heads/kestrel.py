"""Kestrel's anchor-free head."""

import math
from collections.abc import Sequence

import torch
import torch.nn.functional as F
from mmdet.models.losses.iou_loss import diou_loss
from mmdet.structures import SampleList
from mmengine.model import BaseModule
from mmengine.registry import MODELS
from torch import Tensor, nn

from mmdet_uav.models.assigners.nearby import align, nearby_cells
from mmdet_uav.models.heads.targets import batch_targets
from mmdet_uav.models.layers.plain import conv_relu
from mmdet_uav.ops.boxes import compute_paired_iou

RADIUS = 2  # An object's candidates are the 5x5 cells around its centre.
PRIOR = 0.002  # Every score starts here.
EXPANSION = 2  # A level's features widen by this before the outputs, which several cells share.


def _boxes(values: Tensor, cells: Tensor, stride: Tensor | int) -> Tensor:
    """Take (..., 4) centre offsets and log sizes at (..., 2) cells to xyxy pixels."""
    centre = (cells + 0.5 + values[..., :2]) * stride
    half = values[..., 2:].clamp(max=5).exp() * (2 * stride)
    return torch.cat((centre - half, centre + half), -1)


def _by_cell(maps: Tensor, width: int) -> Tensor:
    """Take (B, cells * width, H, W) to float32 (B, H * W * cells, width)."""
    return maps.permute(0, 2, 3, 1).reshape(maps.shape[0], -1, width).float()


def _output(channels: int, outputs: int, bias: float) -> nn.Conv2d:
    conv = nn.Conv2d(channels, outputs, 1)
    nn.init.normal_(conv.weight, std=0.01)
    conv.bias = nn.Parameter(torch.full((outputs,), bias))
    return conv


@MODELS.register_module()
class KestrelHead(BaseModule):
    """Predicts a box and class scores in each cell, where a feature can hold several cells.

    With 2x2 cells at stride 8, tiny objects get the density of stride 4 without a convolution
    at that stride. The loss has no shape that depends on a value, so a GPU never waits for it.

    Args:
        strides: Of the input levels.
        subcells: Cells a side in each level's features.
        size_limits: The square roots of the areas, in pixels, at which the next level takes over.
        top_k: Positives for each object.
        box_weight: Of the DIoU loss, against the class loss.
    """

    box_values = 0  # Rows ahead of the classes in each of `class_tensors`.
    accepts_padded_targets = True  # Rows of zeros do not change the loss.

    def __init__(
        self,
        num_classes: int,
        in_channels: Sequence[int],
        strides: Sequence[int] = (8, 16),
        subcells: Sequence[int] = (2, 1),
        size_limits: Sequence[float] = (44,),
        top_k: int = 7,
        box_weight: float = 3.0,
        train_cfg: dict | None = None,
        test_cfg: dict | None = None,
        init_cfg: dict | None = None,
    ) -> None:
        super().__init__(init_cfg)
        self.num_classes, self.subcells, self.size_limits = num_classes, subcells, size_limits
        self.cell_strides = [s // n for s, n in zip(strides, subcells, strict=True)]
        self.top_k, self.box_weight = top_k, box_weight
        levels = [(EXPANSION * width, n) for width, n in zip(in_channels, subcells, strict=True)]
        self.towers = nn.ModuleList(conv_relu(width, EXPANSION * width, 1) for width in in_channels)
        self.box_outputs = nn.ModuleList(_output(width, n * n * 4, 0.0) for width, n in levels)
        self.class_outputs = nn.ModuleList(
            _output(width, n * n * num_classes, math.log(PRIOR)) for width, n in levels
        )

    def class_tensors(self) -> list[Tensor]:
        """The tensors whose rows are, for each cell, the classes."""
        return list(self.class_outputs.parameters())

    def forward(self, x: Sequence[Tensor]) -> tuple[list[Tensor], list[Tensor]]:
        """Return each level's maps of box values, and of class logits."""
        maps = [tower(features) for tower, features in zip(self.towers, x, strict=True)]
        boxes, logits = (
            [conv(features) for conv, features in zip(convs, maps, strict=True)]
            for convs in (self.box_outputs, self.class_outputs)
        )
        return boxes, logits

    def decode(self, values: list[Tensor], logits: list[Tensor]) -> tuple[Tensor, Tensor]:
        boxes = []
        for maps, n, stride in zip(values, self.subcells, self.cell_strides, strict=True):
            sides = (*maps.shape[2:], n, n)
            steps = (torch.arange(side, device=maps.device) for side in sides)
            row, column, down, across = torch.meshgrid(*steps, indexing="ij")
            cells = torch.stack((column * n + across, row * n + down), -1).reshape(-1, 2)
            boxes.append(_boxes(_by_cell(maps, 4), cells, stride))
        scores = [_by_cell(maps, self.num_classes).sigmoid() for maps in logits]
        return torch.cat(boxes, 1), torch.cat(scores, 1)

    def loss(self, x: Sequence[Tensor], batch_data_samples: SampleList | dict) -> dict[str, Tensor]:
        targets, (box_maps, class_maps) = batch_targets(batch_data_samples), self(x)
        values = torch.cat([_by_cell(maps, 4) for maps in box_maps], 1)
        every_logit = torch.cat([_by_cell(maps, self.num_classes) for maps in class_maps], 1)
        image, label = targets[:, :2, None].long().unbind(1)
        cells, slots, strides, inside = self._candidates(targets, box_maps)
        slots = slots + image * values.shape[1]

        picks = (slots * self.num_classes + label).flatten()
        logits = every_logit.flatten().index_select(0, picks).view(slots.shape)
        values = values.flatten(0, 1).index_select(0, slots.flatten()).view(*slots.shape, 4)
        boxes = _boxes(values, cells, strides)
        truth = targets[:, None, 2:].expand_as(boxes)
        with torch.no_grad():
            ious = compute_paired_iou(boxes, truth) * inside
            labels = align(slots, logits.sigmoid(), ious, self.top_k, every_logit.shape[:2].numel())
        total = labels.sum().clamp(min=1)
        # Binary cross-entropy is softplus(x) - label * x, and most labels are 0.
        loss_cls = F.softplus(every_logit).sum() - (labels * logits).sum()
        box_losses = diou_loss(boxes.flatten(0, 1), truth.flatten(0, 1), reduction="none")
        loss_bbox = (labels.flatten() * box_losses).sum()
        return dict(loss_cls=loss_cls / total, loss_bbox=self.box_weight * loss_bbox / total)

    def _candidates(self, targets: Tensor, maps: list[Tensor]) -> tuple[Tensor, ...]:
        """Find the K cells around each of N objects, in the level for its size.

        Returns:
            Their (N, K, 2) columns and rows, (N, K) places in what `decode` returns, (N, 1, 1)
            strides, and (N, K) whether they are in the image.
        """
        levels, start = [], 0
        for level, n, stride in zip(maps, self.subcells, self.cell_strides, strict=True):
            levels.append((level.shape[3], level.shape[2], n, stride, start))
            start += level.shape[2] * level.shape[3] * n * n
        sizes = (targets[:, 4:] - targets[:, 2:4]).prod(1).sqrt()
        # Filled in on the device, since uploading a table would wait for it.
        columns = [torch.full_like(sizes, value, dtype=torch.long) for value in levels[0]]
        for limit, values in zip(self.size_limits, levels[1:], strict=False):
            pairs = zip(columns, values, strict=True)
            columns = [column.masked_fill(sizes >= limit, value) for column, value in pairs]
        grid, n, strides, starts = torch.stack(columns, 1)[:, None].split((2, 1, 1, 1), 2)
        cells, inside = nearby_cells(targets, strides, grid * n, RADIUS)
        (column, row), (across, down) = (cells // n).split(1, 2), (cells % n).split(1, 2)
        slots = starts + ((row * grid[..., :1] + column) * n + down) * n + across
        return cells, slots[..., 0], strides, inside
