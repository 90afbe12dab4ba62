"""The backbone of LC-YOLO: YOLOv5 v5.0's, with Laplace Bottlenecks in its shallow stages."""

from collections.abc import Sequence
from typing import Any

from mmengine.registry import MODELS
from mmyolo.models.backbones import YOLOv5CSPDarknet, YOLOXCSPDarknet
from torch import Tensor, nn

from mmdet_uav.models.layers.laplace import LaplaceBottleneck


@MODELS.register_module()
class LaplaceCSPDarknet(YOLOXCSPDarknet):
    """The defaults are LC-YOLO's. With both sequences empty it is YOLOv5 v5.0's backbone.

    Args:
        laplace_stages: The stages, counted from 1, whose bottlenecks are Laplace Bottlenecks.
        guide_stages: The stages that also output their opening convolution's map, just ahead
            of their own. `CLAUPAFPN` needs those; a stock neck needs this empty.
        kwargs: As for `YOLOXCSPDarknet`.
    """

    has_plain_stem = True

    def __init__(
        self,
        laplace_stages: Sequence[int] = (1, 2),
        guide_stages: Sequence[int] = (2, 3),
        **kwargs: Any,
    ) -> None:
        self.laplace_stages, self.guide_stages = laplace_stages, guide_stages
        super().__init__(**kwargs)

    def init_weights(self) -> None:
        if self.init_cfg is None:  # YOLOv5's initialisation, which the parent class lacks.
            YOLOv5CSPDarknet.init_weights(self)
        else:
            super().init_weights()

    def build_stage_layer(self, stage_idx: int, setting: list) -> list[nn.Module]:
        stage = super().build_stage_layer(stage_idx, setting)
        if stage_idx + 1 in self.laplace_stages:
            blocks = stage[-1].blocks
            for index, plain in enumerate(blocks):
                blocks[index] = LaplaceBottleneck(
                    plain.conv1.in_channels, norm_cfg=self.norm_cfg, act_cfg=self.act_cfg
                )
        return stage

    def forward(self, x: Tensor) -> tuple[Tensor, ...]:
        x = self.stem(x)
        outputs = [x] if 0 in self.out_indices else []
        for index, name in enumerate(self.layers[1:], 1):
            for position, layer in enumerate(getattr(self, name)):
                x = layer(x)
                if position == 0 and index in self.guide_stages:
                    outputs.append(x)
            if index in self.out_indices:
                outputs.append(x)
        return tuple(outputs)
