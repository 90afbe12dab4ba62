"""Losses run under CUDA autocast. No test here needs a GPU."""

import math

import pytest
import torch
import torch.nn.functional as F
from torch._subclasses import FakeTensorMode
from torch.overrides import TorchFunctionMode

import mmdet_uav.registry  # noqa: F401

# isort: split
from mmengine import Config
from mmengine.logging import MessageHub
from mmengine.registry import MODELS, DefaultScope

from mmdet_uav.apis.configs import load_config
from mmdet_uav.engine.speed import accelerate
from tests.models.test_baselines import ROWS


@pytest.fixture
def cuda_autocast():
    """Enable the real CUDA autocast kernels, for tensors that have metadata but no storage."""
    torch.set_autocast_enabled("cuda", True)
    with FakeTensorMode():
        yield
    torch.set_autocast_enabled("cuda", False)


@pytest.mark.parametrize("loss", [F.binary_cross_entropy, torch.nn.BCELoss()])
def test_cuda_autocast_accepts_binary_cross_entropy(loss, cuda_autocast):
    scores = torch.empty(3, device="cuda", dtype=torch.half)
    with pytest.raises(RuntimeError, match="unsafe to autocast"):
        F.binary_cross_entropy.__wrapped__(scores, scores)
    assert loss(scores, torch.empty(3, device="cuda")).dtype == torch.float32


@pytest.mark.parametrize(("enabled", "dtype"), [(True, torch.float32), (False, torch.float64)])
def test_binary_cross_entropy_values(enabled, dtype):
    scores, targets, weights = torch.tensor([[0.5, 0.25], [1, 0], [2, 3]], dtype=torch.float64)
    with torch.autocast("cpu", enabled=enabled):
        loss = F.binary_cross_entropy(scores, targets, weights, reduction="none")
    assert loss.dtype == dtype
    assert loss.tolist() == pytest.approx([-2 * math.log(0.5), -3 * math.log(0.75)])


class CudaAutocastRule(TorchFunctionMode):
    """Applies CUDA's restriction to CPU autocast, and counts the calls that it checked."""

    call_count = 0

    def __torch_function__(self, function, types, args=(), kwargs=None):
        if getattr(function, "__name__", "") == "binary_cross_entropy":
            assert not torch.is_autocast_enabled("cpu"), "unsafe to autocast"
            self.call_count += 1
        return function(*args, **kwargs or {})


@pytest.mark.parametrize(
    ("config", "epoch"),
    [
        ("tood/tood_r50_fpn_1x_coco.py", 0),  # Focal loss with the initial assigner.
        ("tood/tood_r50_fpn_1x_coco.py", 9),  # Quality focal loss.
        ("autoassign/autoassign_r50-caffe_fpn_1x_coco.py", 0),
        ("free_anchor/freeanchor_r50_fpn_1x_coco.py", 0),
    ],
)
def test_head_loss_under_autocast_matches_float32(config, epoch, tmp_path):
    (path := tmp_path / "child.py").write_text(f"_base_ = 'mmdet::{config}'")
    model_config = Config.fromfile(path).model
    head_config = dict(model_config.bbox_head, train_cfg=model_config.train_cfg, num_classes=2)
    head_config |= dict(in_channels=64, feat_channels=64, stacked_convs=1)
    MessageHub.get_current_instance().update_info("epoch", epoch)
    torch.manual_seed(0)
    features = [torch.randn(1, 64, side, side) for side in (16, 8, 4, 2, 1)]
    batch = dict(inputs=torch.zeros(1, 3, 128, 128), data_samples=dict(bboxes_labels=ROWS.clone()))
    with DefaultScope.overwrite_default_scope("mmdet"):
        preprocessor = MODELS.build(load_config("tood_visdrone").model.data_preprocessor)
        samples = preprocessor(batch, True)["data_samples"]
        head = MODELS.build(head_config)
    head.init_weights()
    expected = head.loss(features, samples)
    with torch.autocast("cpu", torch.bfloat16), CudaAutocastRule() as rule:
        actual = accelerate(head).loss(features, samples)
    assert rule.call_count > 0
    torch.testing.assert_close(actual, expected, rtol=0.1, atol=0.01)
