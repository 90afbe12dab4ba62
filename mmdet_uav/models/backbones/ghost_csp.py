"""The GhostCSP backbone of GCL-YOLO (Remote Sensing 15(20), 4932)."""

from typing import Any

from mmengine.registry import MODELS
from mmyolo.models.backbones import YOLOv5CSPDarknet
from mmyolo.models.utils import make_divisible, make_round
from torch import nn

from mmdet_uav.models.layers.ghost import choose


@MODELS.register_module()
class GhostCSPDarknet(YOLOv5CSPDarknet):
    """YOLOv5's backbone with ghost blocks. The defaults are GCL-YOLO's; the rest ablate it.

    Args:
        last_channels: The last stage's width before scaling. YOLOv5 has 1024.
        conv: The stem: "plain" or "ghost".
        downsample: What opens each stage: "gbneck" or "ghost".
        block: Each stage's body: "elag3", "ghost_c3" or "c3".
        pool: What ends the last stage: "gsppf" or "sppf".
        out_indices: Stages 1 to 4 have strides 4 to 32.
        kwargs: As for `YOLOv5CSPDarknet`.
    """

    has_plain_stem = True

    def __init__(
        self,
        last_channels: int = 512,
        conv: str = "plain",
        downsample: str = "gbneck",
        block: str = "elag3",
        pool: str = "gsppf",
        out_indices: tuple[int, ...] = (1, 2, 3, 4),
        **kwargs: Any,
    ) -> None:
        self.parts = dict(conv=conv, downsample=downsample, block=block, pool=pool)
        self.arch_settings = {  # The copy leaves upstream's class-level table as it is.
            arch: [*stages[:-1], [stages[-1][0], last_channels, *stages[-1][2:]]]
            for arch, stages in YOLOv5CSPDarknet.arch_settings.items()
        }
        super().__init__(out_indices=out_indices, **kwargs)

    def _part(self, keyword: str, *args: int) -> nn.Module:
        build = choose(keyword, self.parts[keyword])
        return build(*args, norm_cfg=self.norm_cfg, act_cfg=self.act_cfg)

    def build_stem_layer(self) -> nn.Module:
        width = make_divisible(self.arch_setting[0][0], self.widen_factor)
        return self._part("conv", self.input_channels, width, 6, 2)

    def build_stage_layer(self, stage_idx: int, setting: list) -> list[nn.Module]:
        a, b = (make_divisible(channels, self.widen_factor) for channels in setting[:2])
        repeats, _, pools = setting[2:]
        stage = [
            self._part("downsample", a, b),
            self._part("block", b, b, make_round(repeats, self.deepen_factor)),
        ]
        return [*stage, self._part("pool", b)] if pools else stage
