"""Initialises TridentNet's shared kernels. Unless they are pretrained, upstream never does."""

from typing import Any

from mmdet.models.backbones.trident_resnet import TridentConv
from mmengine.model import kaiming_init


def patch() -> None:
    allocate = TridentConv.__init__

    def allocate_and_fill(self: Any, *args: Any, **kwargs: Any) -> None:
        allocate(self, *args, **kwargs)  # The weights hold whatever that memory held.
        kaiming_init(self, mode="fan_in", distribution="uniform")

    TridentConv.__init__ = allocate_and_fill
