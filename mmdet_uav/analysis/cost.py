"""A model's size and arithmetic."""

import mmdet_uav.compat  # noqa: F401  # isort: skip

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from mmcv.cnn import ConvModule
from mmdet.models.detectors import TwoStageDetector
from mmengine.structures import InstanceData
from torch import nn
from torch.utils.flop_counter import FlopCounterMode

from mmdet_uav.models.preprocessor import blank_samples

_ATTENTION = (torch.ops.aten._scaled_dot_product_flash_attention_for_cpu, torch.ops.aten.bmm)


def _attention_flops(query: tuple, key: tuple, *args: Any, **kwargs: Any) -> int:
    return 4 * math.prod(query) * key[-2]


def _deformable_flops(x: tuple, weight: tuple, *args: Any, out_shape: tuple, **kwargs: Any) -> int:
    return 2 * math.prod(out_shape) * math.prod(weight[1:])


@contextmanager
def _counting() -> Iterator[FlopCounterMode]:
    # torch counts attention on a GPU only, and knows none of torchvision's operators.
    uncounted = {
        _ATTENTION[0]: _attention_flops,
        torch.ops.torchvision.deform_conv2d: _deformable_flops,
    }
    counter = FlopCounterMode(display=False, custom_mapping=uncounted)
    with counter, torch.no_grad():
        yield counter


def model_cost(model: Any, input_size: int) -> dict[str, Any]:
    """Count the parameters, and the operations on one square image at two per multiply-add.

    A two-stage model is counted with as many proposals as it may take.

    Returns:
        `params`; `params_fused`, with each BN folded into its convolution; `gflops`, of all
        convolutions and matrix products; and `gflops_attention`, the part that is attention.
    """
    params = sum(p.numel() for p in model.parameters())
    folded = sum(
        m.out_channels * (2 if m.conv.bias is not None else 1)
        for m in model.modules()
        if isinstance(m, ConvModule) and isinstance(m.norm, nn.BatchNorm2d)
    )
    image = torch.zeros(1, 3, input_size, input_size)
    if isinstance(model.eval(), TwoStageDetector):
        with _counting() as whole:
            model.rpn_head(features := model.extract_feat(image))
        with _counting() as region:
            proposal = InstanceData(bboxes=torch.tensor([[0.0, 0, 32, 32]]))
            model.roi_head(features, [proposal], blank_samples(image))
        regions = region.get_total_flops() * model.test_cfg.rpn.max_per_img
    else:
        with _counting() as whole:
            model(image, mode="tensor")
        regions = 0
    by_operator = whole.get_flop_counts()["Global"]
    return {
        "params": params,
        "params_fused": params - folded,
        "gflops": (whole.get_total_flops() + regions) / 1e9,
        "gflops_attention": sum(by_operator.get(op, 0) for op in _ATTENTION) / 1e9,
    }
