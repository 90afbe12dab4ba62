"""Kestrel's blocks: only what runtimes fuse and quantise well."""

from mmcv.cnn import ConvModule
from torch import Tensor, nn

from mmdet_uav.models.layers.ghost import conv

NORM = dict(type="BN", momentum=0.03)


def conv_relu(a: int, b: int, kernel: int, stride: int = 1) -> ConvModule:
    return conv(a, b, kernel, stride, norm_cfg=NORM)


class Residual(nn.Module):
    """One 3x3 convolution added to its input."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.conv = conv_relu(channels, channels, 3)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.conv(x)
