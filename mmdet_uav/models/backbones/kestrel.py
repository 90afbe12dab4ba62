"""Kestrel's backbone."""

from collections.abc import Sequence
from itertools import pairwise

from mmengine.model import BaseModule
from mmengine.registry import MODELS
from torch import Tensor, nn

from mmdet_uav.models.layers.plain import Residual, conv_relu


@MODELS.register_module()
class KestrelNet(BaseModule):
    """Stages at strides 2, 4, 8 and so on, each one strided convolution and some residual ones.

    Args:
        widths: Each stage's channels.
        blocks: Each stage's residual blocks.
        out_indices: The stages whose maps are returned.
    """

    has_plain_stem = True

    def __init__(
        self,
        widths: Sequence[int],
        blocks: Sequence[int],
        out_indices: Sequence[int] = (2, 3, 4),
        init_cfg: dict | None = None,
    ) -> None:
        super().__init__(init_cfg)
        self.out_indices = out_indices
        self.stages = nn.ModuleList(
            nn.Sequential(conv_relu(a, b, 3, 2), *(Residual(b) for _ in range(count)))
            for (a, b), count in zip(pairwise((3, *widths)), blocks, strict=True)
        )

    def forward(self, x: Tensor) -> tuple[Tensor, ...]:
        maps = [x := stage(x) for stage in self.stages]
        return tuple(maps[index] for index in self.out_indices)
