"""The CPU kernels against torch's own operators in float64."""

import copy
from unittest.mock import patch

import pytest
import torch
import torch.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st

from mmdet_uav.models.kernels import dense, winograd
from mmdet_uav.models.kernels.depthwise import Depthwise
from mmdet_uav.models.kernels.modules import KernelConvModule, KernelGhostConv, use_kernels
from mmdet_uav.models.layers.ghost import ELAG3, GBneck2, GhostConv, conv

BN = dict(type="BN", momentum=0.03, eps=0.001)


def assert_near(actual, expected, tolerance):
    scale = expected.abs().max().clamp(min=1)
    torch.testing.assert_close(actual.double() / scale, expected / scale, rtol=0, atol=tolerance)


def compare(layer, x, tolerance, autocast=False):
    plain = copy.deepcopy(layer).double()
    use_kernels(layer)
    x, exact = x.requires_grad_(), x.detach().double().requires_grad_()
    with torch.autocast("cpu", torch.bfloat16, autocast):
        actual = layer(x)
    expected = plain(exact)
    grad = torch.randn(actual.shape)
    actual.backward(grad.to(actual.dtype))
    expected.backward(grad.double())
    assert_near(actual, expected, tolerance)
    assert_near(x.grad, exact.grad, tolerance)
    for ours, theirs in zip(layer.parameters(), plain.parameters(), strict=True):
        assert_near(ours.grad, theirs.grad, 5 * tolerance)
    for ours, theirs in zip(layer.buffers(), plain.buffers(), strict=True):
        assert_near(ours, theirs.double(), tolerance)
    return actual


@given(
    st.tuples(*(st.integers(1, n) for n in (3, 6, 19, 19))),
    st.sampled_from([1, 3, 5, 7]),
    st.sampled_from([1, 2]),
    st.booleans(),
)
def test_depthwise_matches_conv2d_in_value_and_gradient(shape, kernel, stride, sliced):
    torch.manual_seed(0)
    batch, channels, height, width = shape[0], 4 * shape[1], *shape[2:]
    x = torch.randn(batch, height, width, 2 * channels).permute(0, 3, 1, 2)[:, channels:]
    inputs = [x if sliced else x.contiguous(), torch.randn(channels, 1, kernel, kernel)]
    inputs = [tensor.requires_grad_() for tensor in inputs]
    exact = [tensor.detach().double().requires_grad_() for tensor in inputs]
    actual = Depthwise.apply(*inputs, stride)
    expected = F.conv2d(*exact, None, stride, kernel // 2, 1, channels)
    grad = torch.randn(expected.shape)
    assert_near(actual, expected, 1e-5)
    grads = torch.autograd.grad(actual, inputs, grad), torch.autograd.grad(expected, exact, grad)
    for ours, theirs in zip(*grads, strict=True):
        assert_near(ours, theirs, 1e-5)


@given(
    st.tuples(*(st.integers(low, high) for low, high in ((1, 3), (4, 9), (32, 70), (32, 45)))),
    st.sampled_from([3, 5, 6]),
    st.sampled_from([1, 2]),
    st.integers(1, 2),
)
def test_dense_convolution_matches_torch(shape, kernel, stride, threads):
    torch.manual_seed(0)
    layer = conv(shape[1], 8, kernel, stride, norm_cfg=BN, act_cfg=None)
    settings = dict(SLOW_IN_ONEDNN=True, STRIP_VALUES=1)  # On any CPU, and in several strips.
    with patch.multiple(dense, **settings), patch.object(torch, "get_num_threads") as count:
        count.return_value = threads
        with patch("mmdet_uav.models.kernels.views._use_threads"):
            output = compare(layer, torch.randn(shape), 1e-4)
    assert "Dense" in output.grad_fn.next_functions[0][0].name()


@given(
    st.tuples(*(st.integers(low, high) for low, high in ((1, 3), (2, 4), (2, 19), (1, 19)))),
    st.sampled_from([1, 7, 200]),
    st.booleans(),
)
def test_winograd_matches_torch(shape, tiles, sliced):
    torch.manual_seed(0)
    batch, channels, height, width = shape[0], 8 * shape[1], *shape[2:]
    x = torch.randn(batch, height, width, 2 * channels).permute(0, 3, 1, 2)[:, channels:]
    inputs = [x if sliced else x.contiguous(), torch.randn(24, channels, 3, 3)]
    inputs = [tensor.requires_grad_() for tensor in inputs]
    exact = [tensor.detach().double().requires_grad_() for tensor in inputs]
    expected = F.conv2d(*exact, padding=1)
    grad = torch.randn(expected.shape)
    with patch.object(winograd, "TILES", tiles):
        actual = winograd.Winograd.apply(*inputs)
        grads = torch.autograd.grad(actual, inputs, grad)
    assert_near(actual, expected, 2e-5)
    for ours, theirs in zip(grads, torch.autograd.grad(expected, exact, grad), strict=True):
        assert_near(ours, theirs, 2e-5)


def test_a_wide_3x3_layer_takes_winograd():
    output = compare(conv(16, 24, 3, norm_cfg=BN, act_cfg=None), torch.randn(2, 16, 9, 14), 1e-4)
    assert "Winograd" in output.grad_fn.next_functions[0][0].name()


@pytest.mark.parametrize("channels", [4, 24])
@pytest.mark.parametrize("act", [None, dict(type="ReLU"), dict(type="SiLU", inplace=True)])
def test_norm_and_activation_match_torch(channels, act):
    torch.manual_seed(0)
    layer = conv(3, channels, norm_cfg=BN, act_cfg=act)
    layer.bn.weight.data.uniform_(-8, 8)
    layer.bn.bias.data.normal_()
    output = compare(layer, torch.randn(2, 3, 23, 29) + 30, 1e-4)  # A mean far from 0.
    assert type(layer) is KernelConvModule
    assert "NormAct" in output.grad_fn.name()


def test_silu_is_right_far_into_both_tails():
    layer = conv(1, 4, norm_cfg=BN, act_cfg=dict(type="SiLU"))
    layer.bn.weight.data = torch.tensor([1.0, 10, 100, 1e4])
    x = torch.linspace(-1, 1, 4000).reshape(1, 1, 40, 100)
    expected = copy.deepcopy(layer).double()(x.double())
    use_kernels(layer)
    torch.testing.assert_close(layer(x).double(), expected, rtol=2e-4, atol=1e-5)


@pytest.mark.parametrize(("autocast", "tolerance"), [(False, 1e-4), (True, 0.04)])
@pytest.mark.parametrize("build", [GhostConv, GBneck2, lambda a, b, **c: ELAG3(a, b, 2, **c)])
def test_ghost_blocks_match_their_plain_selves(build, autocast, tolerance):
    torch.manual_seed(0)
    layer = build(16, 64, norm_cfg=BN, act_cfg=dict(type="SiLU", inplace=True))
    output = compare(layer, torch.randn(2, 16, 14, 18), tolerance, autocast)
    assert any(type(module) is KernelGhostConv for module in layer.modules())
    assert output.dtype == torch.bfloat16 or not autocast or build is GBneck2


def test_nan_is_not_hidden():
    layer = conv(4, 4, 3, groups=4, norm_cfg=BN)
    use_kernels(layer)
    x = torch.randn(2, 4, 8, 8)
    x[0, 1, 3, 3] = torch.nan
    assert layer(x).isnan().all((0, 2, 3)).tolist() == [False, True, False, False]


@pytest.mark.parametrize("change", ["frozen", "odd width", "other activation"])
def test_what_has_no_kernel_runs_as_before(change):
    act = dict(type="GELU" if change == "other activation" else "ReLU")
    layer = conv(4, 6 if change == "odd width" else 8, norm_cfg=BN, act_cfg=act)
    layer.train(change != "frozen")
    assert "NormAct" not in compare(layer, torch.randn(2, 4, 5, 5), 1e-4).grad_fn.name()
