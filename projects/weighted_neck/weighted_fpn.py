"""An example of a third party's part."""

from collections.abc import Sequence
from itertools import pairwise

import torch
import torch.nn.functional as F
from mmcv.cnn import ConvModule
from mmengine.registry import MODELS
from torch import Tensor, nn


@MODELS.register_module()
class WeightedFPN(nn.Module):
    """A top-down neck that blends each level with the one above. It drops the deepest.

    Args:
        in_channels: Of the backbone's levels, finest first.
        learn: Whether the blend is learnt, or stays at a half.
    """

    def __init__(self, in_channels: Sequence[int], learn: bool = True) -> None:
        super().__init__()
        norm = dict(type="BN", momentum=0.03)
        widths = list(pairwise(in_channels))
        self.laterals = nn.ModuleList(ConvModule(b, a, 1, norm_cfg=norm) for a, b in widths)
        self.merges = nn.ModuleList(ConvModule(a, a, 3, 1, 1, norm_cfg=norm) for a, _ in widths)
        self.shares = nn.ParameterList(nn.Parameter(torch.zeros(a), learn) for a, _ in widths)

    def forward(self, inputs: Sequence[Tensor]) -> tuple[Tensor, ...]:
        maps = list(inputs)
        for level in reversed(range(len(self.merges))):
            above = F.interpolate(self.laterals[level](maps[level + 1]), scale_factor=2.0)
            share = self.shares[level].sigmoid()[:, None, None]
            maps[level] = self.merges[level](maps[level] * (1 - share) + above * share)
        return tuple(maps[:-1])
