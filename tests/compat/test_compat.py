import functools
import http.server
import math
import re
import subprocess
import sys
import threading
from pathlib import Path
from unittest.mock import MagicMock, patch

import numpy as np
import pytest
import torch
import torch.nn.functional as F

import mmdet_uav.registry  # noqa: F401

# isort: split
import mmcv.ops
import mmengine
from mmdet.models.backbones.trident_resnet import TridentConv
from mmdet.models.losses import focal_loss
from mmengine import Config
from mmengine.logging import HistoryBuffer
from mmengine.runner import CheckpointLoader, Runner
from mmyolo.engine.hooks import YOLOXModeSwitchHook

from mmdet_uav.compat import operators, versions
from mmdet_uav.compat.distributed import use_device
from mmdet_uav.core.errors import UserError


def test_nms_with_and_without_the_extra_pixel():
    boxes, scores = torch.tensor([[0.0, 0, 2, 2], [1, 0, 3, 2]]), torch.tensor([0.5, 0.9])
    assert mmcv.ops.nms(boxes, scores, 0.4)[1].tolist() == [1, 0]  # IoU 2/6
    assert mmcv.ops.nms(boxes, scores, 0.4, offset=1)[1].tolist() == [1]  # IoU 6/12
    assert mmengine.utils.dl_utils.mmcv_full_available()


def test_an_operator_that_is_not_routed_is_named():
    with pytest.raises(UserError, match="'softnms' needs a compiled mmcv"):
        mmcv.ops.soft_nms(torch.rand(2, 4), torch.rand(2))
    with pytest.raises(UserError, match="max"):
        mmcv.ops.RoIAlign(2, pool_mode="max")(torch.rand(1, 1, 4, 4), torch.zeros(1, 5))


def test_deformable_convolutions_by_a_whole_pixel_are_shifted_plain_ones():
    x, offset = torch.rand(2, 4, 6, 7), torch.zeros(2, 18, 4, 5)
    offset[:, 1::2] = 1  # Offsets come as (y, x).
    shifted = F.pad(x[..., 1:], (0, 1))
    layer = mmcv.ops.DeformConv2d(4, 6, 3, groups=2)
    torch.testing.assert_close(layer(x, offset), F.conv2d(shifted, layer.weight, groups=2))
    layer = mmcv.ops.ModulatedDeformConv2d(4, 6, 3)
    torch.nn.init.normal_(layer.bias)
    actual = layer(x, offset, torch.full((2, 9, 4, 5), 0.5))
    torch.testing.assert_close(actual, F.conv2d(shifted / 2, layer.weight, layer.bias))


def test_roi_align_on_a_ramp():
    ramp = torch.arange(8.0).expand(1, 1, 8, 8)
    pooled = mmcv.ops.RoIAlign((1, 2), 0.5)(ramp, torch.tensor([[0.0, 4, 4, 12, 12]]))
    assert pooled.flatten().tolist() == pytest.approx([2.5, 4.5])


def bilinear(maps, y, x):
    """(C, H, W) maps at one point, with zeros all around them."""
    total = torch.zeros(len(maps))
    for row in (math.floor(y), math.floor(y) + 1):
        for column in (math.floor(x), math.floor(x) + 1):
            if 0 <= row < maps.shape[1] and 0 <= column < maps.shape[2]:
                total += maps[:, row, column] * (1 - abs(y - row)) * (1 - abs(x - column))
    return total


@pytest.mark.parametrize(("stride", "padding", "dilation"), [(1, 1, 1), (2, 2, 2)])
def test_deformable_convolution_against_a_loop(stride, padding, dilation):
    torch.manual_seed(0)
    x, layer = torch.randn(1, 2, 5, 6), mmcv.ops.DeformConv2d(2, 3, 3, stride, padding, dilation)
    expected = torch.zeros(3, -(-5 // stride), 6 // stride)
    offsets = 2 * torch.randn(3, 3, 2, *expected.shape[1:])
    for i, j, row, column in np.ndindex(3, 3, *expected.shape[1:]):
        dy, dx = offsets[i, j, :, row, column].tolist()
        top, left = row * stride - padding, column * stride - padding
        sample = bilinear(x[0], top + i * dilation + dy, left + j * dilation + dx)
        expected[:, row, column] += layer.weight[:, :, i, j] @ sample
    torch.testing.assert_close(layer(x, offsets.flatten(0, 2)[None])[0], expected)


def test_roi_align_against_a_loop():
    torch.manual_seed(0)
    x, box = torch.randn(2, 3, 9, 12), np.array([3.3, 2.1, 20.5, 13.9])
    corner, side = box[:2] / 2 - 0.5, (box[2:] - box[:2]) / 2 / 2  # At half scale, in 2x2 bins.
    counts, expected = np.ceil(side).astype(int), torch.zeros(3, 2, 2)
    for column, row, *point in np.ndindex(2, 2, *counts):
        px, py = corner + side * ((column, row) + (np.array(point) + 0.5) / counts)
        expected[:, row, column] += bilinear(x[1], py, px) / counts.prod()
    actual = mmcv.ops.RoIAlign(2, 0.5)(x, torch.tensor([[1, *box]], dtype=torch.float32))
    torch.testing.assert_close(actual[0], expected)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
def test_routed_operators_work_under_mixed_precision(dtype):
    x, offset = torch.rand(1, 2, 5, 5).to(dtype), torch.rand(1, 18, 3, 3).to(dtype)
    for layer, other in (
        (mmcv.ops.DeformConv2d(2, 3, 3), offset),
        (mmcv.ops.RoIAlign(2), torch.tensor([[0, 0.3, 1, 4, 3.7]])),
    ):
        with torch.autocast("cpu", dtype):
            output = layer(x.requires_grad_(), other)
        torch.testing.assert_close(output, layer(x.float(), other.float()).to(dtype))
        assert torch.autograd.grad(output.sum(), x)[0].any()


def test_the_focal_loss_that_cuda_calls_equals_the_python_one():
    logits, labels = torch.randn(6, 3), torch.tensor([0, 1, 2, 3, 3, 1])
    expected = focal_loss.py_sigmoid_focal_loss(logits, F.one_hot(labels)[:, :3])
    torch.testing.assert_close(focal_loss.sigmoid_focal_loss(logits, labels), expected)


def test_a_trident_kernel_starts_at_kaimings_scale():
    spread = TridentConv(64, 64, 3).weight.std().item()
    assert spread == pytest.approx((2 / (64 * 9)) ** 0.5, rel=0.05)


def test_a_compiled_mmcv_is_left_alone(monkeypatch, tmp_path):
    (tmp_path / "_ext.py").touch()
    monkeypatch.delitem(sys.modules, "mmcv._ext")
    monkeypatch.setattr(mmcv, "__path__", [*mmcv.__path__, str(tmp_path)])
    monkeypatch.setattr(mmcv.ops, "roi_align", "compiled")
    operators.patch()
    assert "mmcv._ext" not in sys.modules and mmcv.ops.roi_align == "compiled"


def test_another_version_stops_with_a_set_that_works(monkeypatch):
    monkeypatch.setattr(mmcv, "__version__", "2.2.0")
    with pytest.raises(UserError, match=r"mmcv 2\.2\.0 is installed.*mmcv 2\.0\.1, mmdet 3\.3\.0"):
        versions.require_tested()


def test_a_missing_device_is_named():
    with pytest.raises(UserError, match="'cuda:99' is not available"):
        use_device("cuda:99")


def test_upstreams_configs_can_be_inherited_and_collate(tmp_path):
    child = tmp_path / "child.py"
    child.write_text("_base_ = 'mmyolo::yolov5/yolov5_s-v61_syncbn_fast_8xb16-300e_coco.py'")
    collate = Config.fromfile(child).train_dataloader.collate_fn
    assert collate["_scope_"] == "mmyolo"
    cfg = dict(dataset=[1, 2], sampler=[0, 1], batch_size=2)
    loader = Runner.build_dataloader({**cfg, "collate_fn": {**collate, "type": "pseudo_collate"}})
    assert list(loader) == [[1, 2]]


class LeavesAMark:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


class ReadsAnAttribute:
    def __reduce__(self):
        return getattr, (HistoryBuffer, "__init__")


@pytest.fixture(params=["path", "url"])
def address(request, tmp_path):
    if request.param == "path":
        yield str(tmp_path)
        return
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_upstreams_checkpoints_load_and_the_allow_list_does_not_outlast_that(address, tmp_path):
    torch.save({"log": HistoryBuffer([2.0], [1]), "lr": np.float64(0.5)}, tmp_path / "a.pth")
    loaded = CheckpointLoader.load_checkpoint(f"{address}/a.pth")
    assert (loaded["log"].mean(), loaded["lr"]) == (2, 0.5)
    with pytest.raises(Exception, match="Weights only load failed"):
        torch.load(tmp_path / "a.pth")


def test_a_checkpoint_runs_no_code(address, tmp_path):
    for name, content in (("a", LeavesAMark(tmp_path / "mark")), ("b", ReadsAnAttribute())):
        torch.save(content, tmp_path / f"{name}.pth")
        with pytest.raises(UserError, match=f"{name}.pth cannot be loaded"):
            CheckpointLoader.load_checkpoint(f"{address}/{name}.pth")
    assert not (tmp_path / "mark").exists()


def test_the_package_and_its_help_import_nothing_heavy():
    code = "import sys, mmdet_uav.cli.main as m; m.build_parser(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "mmdet_uav" in loaded and not {"torch", "mmengine", "numpy", "cv2"} & set(loaded)


@pytest.mark.parametrize(("first_epoch", "switch_epoch"), [(0, 6), (6, 6), (8, 8)])
def test_the_yolox_switch_happens_once_even_past_its_epoch(first_epoch, switch_epoch):
    hook = YOLOXModeSwitchHook(3, new_train_pipeline=[])
    runner, switched = MagicMock(max_epochs=10, model=torch.nn.Module()), []
    runner.model.bbox_head = torch.nn.Module()
    with patch.object(Runner, "build_dataloader", lambda _: switched.append(runner.epoch)):
        for epoch in range(first_epoch, 10):
            runner.epoch = epoch
            hook.before_train_epoch(runner)
    assert switched == [switch_epoch] and runner.model.bbox_head.use_bbox_aux


def test_no_module_imports_upstreams_models_ahead_of_the_patches():
    root = Path(operators.__file__).parents[1]
    for path in root.rglob("*.py"):
        packages = [root / parent / "__init__.py" for parent in path.relative_to(root).parents]
        text = "".join(file.read_text() for file in (*packages, path))
        needs = re.search(
            r"(?m)^(from|import) (mmdet\.(models|apis)|mmyolo\.models|mmcv\.ops)", text
        )
        if needs and path.parent.name != "compat":
            assert re.search(r"(?m)^import mmdet_uav\.(compat|registry)", text[: needs.start()]), (
                path
            )


def test_mmcv_finds_the_extension_without_pkgutil_find_loader():
    assert mmcv.utils.ext_loader.check_ops_exist()


def test_first_import_and_process_setup_print_no_warning(tmp_path):
    # An empty bytecode cache for mmdet's two files with invalid escapes, as after `uv pip install`.
    code = f"""
import multiprocessing, sys
class Finder:
    def find_spec(self, name, *args):
        is_affected = name.endswith(("trident_resnet", "free_anchor_retina_head"))
        sys.pycache_prefix = {str(tmp_path)!r} if is_affected else None
sys.meta_path.insert(0, Finder())
import mmdet_uav.compat
from mmengine.utils.dl_utils import set_multi_processing
multiprocessing.set_start_method("forkserver")
set_multi_processing("fork")
"""
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.returncode == 0 and "Warning" not in result.stderr, result.stderr
