"""Rewrites a trained model into a cheaper one that computes the same function."""

import mmdet_uav.compat  # noqa: F401  # isort: skip

import copy
from collections.abc import Callable

import torch
from mmcv.cnn import ConvModule
from mmdet.models.backbones.csp_darknet import Focus
from mmyolo.models.layers import SPPFBottleneck
from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_eval

from mmdet_uav.models.detector import UAVDetector
from mmdet_uav.models.layers.ghost import GBneck2, GhostConv


class Network(nn.Module):
    """Takes fitted uint8 BGR images (B, H, W, 3) to what `UAVDetector.dense` returns."""

    def __init__(
        self, model: UAVDetector, prepare: Callable[[Tensor], Tensor] | None = None
    ) -> None:
        super().__init__()
        self.model, self.prepare = model, prepare or model.data_preprocessor.normalize
        self.eval().requires_grad_(False)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        return self.model.dense(self.prepare(pixels.permute(0, 3, 1, 2)))


@torch.no_grad()
def fold(model: UAVDetector) -> Network:
    """Return a copy with BN, the input's normalisation and Focus folded into convolutions.

    A Laplace Bottleneck's filter and shortcut are one depthwise kernel already. An activation
    stands between that and every other convolution, so it folds no further.
    """
    model = copy.deepcopy(model).eval()
    for module in list(model.modules()):
        if type(module) is ConvModule:
            _fold_norm(module)
    for name, module in list(model.named_modules()):
        if type(module) is Focus:
            model.set_submodule(name, _without_slices(module))
        elif type(module) is SPPFBottleneck and module.kernel_sizes in ((5, 9, 13), [5, 9, 13]):
            # Those max pools are one of 5, applied once, twice and three times.
            module.kernel_sizes, module.poolings = 5, module.poolings[0]
        elif type(module) is GBneck2 and isinstance(module.main[1].norm, nn.Identity):
            module.main = nn.Sequential(_ShrinkThenJoin(*module.main[:2]), *module.main[2:])
    return Network(model, Tensor.float if _fold_input(model) else None)


def _fold_norm(block: ConvModule) -> None:
    norm = block.norm
    follows = tuple(block.order[:2]) == ("conv", "norm") and type(block.conv) is nn.Conv2d
    if follows and isinstance(norm, nn.BatchNorm2d | nn.SyncBatchNorm) and norm.track_running_stats:
        block.conv = fuse_conv_bn_eval(block.conv, norm)
        setattr(block, block.norm_name, nn.Identity())


def _without_slices(focus: Focus) -> nn.Module:
    """A convolution of the four interleaved quarters is one of twice the size and stride."""
    old = focus.conv.conv
    if old.stride != (1, 1):
        return focus
    size, padding = 2 * old.kernel_size[0], 2 * old.padding[0]
    new = nn.Conv2d(old.in_channels // 4, old.out_channels, size, 2, padding)
    for quarter, weight in enumerate(old.weight.chunk(4, 1)):
        new.weight[:, :, quarter % 2 :: 2, quarter // 2 :: 2] = weight
    new.bias, focus.conv.conv = old.bias, new
    return focus.conv


class _ShrinkThenJoin(nn.Module):
    """A GhostConv and a strided depthwise convolution, with the concatenation moved last."""

    def __init__(self, ghost: GhostConv, shrink: ConvModule) -> None:
        super().__init__()
        halves = [copy.deepcopy(shrink) for _ in range(2)]
        self.ghost, self.halves = ghost, nn.ModuleList(halves)
        for index, half in enumerate(halves):
            conv = half.conv
            conv.weight, conv.bias = (nn.Parameter(x.chunk(2)[index]) for x in conv.parameters())
            conv.in_channels = conv.out_channels = conv.groups = conv.groups // 2

    def forward(self, x: Tensor) -> Tensor:
        y = self.ghost.primary(x)
        return torch.cat((self.halves[0](y), self.halves[1](self.ghost.cheap(y))), 1)


def _fold_input(model: UAVDetector) -> bool:
    """Move the channel order and scale into the stem. A mean cannot go: the padding stays 0."""
    probes = torch.cat((torch.zeros(1, 3), torch.eye(3)))[..., None, None]
    offset, mixing = model.data_preprocessor.normalize(probes)[..., 0, 0].split((1, 3))
    # `has_plain_stem` declares that only the first convolution reads the image. It is not
    # inherited: a subclass may read the image elsewhere, and folding would change its output.
    if offset.any() or not vars(type(model.backbone)).get("has_plain_stem"):
        return False
    stem = next(m for m in model.backbone.modules() if isinstance(m, nn.Conv2d))
    if stem.weight.shape[1] != 3:
        return False
    stem.weight.copy_(torch.einsum("ochw,ic->oihw", stem.weight, mixing))
    return True
