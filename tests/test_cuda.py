"""A GPU gives the CPU's answers. Without one, `MMDET_UAV_TEST_DEVICE=cpu` rehearses these tests."""

import copy
import os
import shutil

import pytest
import torch

import mmdet_uav.registry  # noqa: F401

# isort: split
import mmcv.ops
from mmdet.models.losses import FocalLoss
from mmengine.logging import MessageHub
from mmengine.registry import MODELS, DefaultScope

from mmdet_uav import Detector
from mmdet_uav.apis.configs import load_config
from mmdet_uav.datasets.scenes import write_scenes
from mmdet_uav.engine.speed import accelerate
from mmdet_uav.engine.static_step import StaticStep
from mmdet_uav.inference.agreement import gap
from mmdet_uav.ops.cuda_graph import GraphedFunction
from tests.builders import make_visdrone
from tests.engine.test_baselines import from_scratch
from tests.engine.test_static_step import build_runner, make_batch
from tests.inference.models import assert_same, scene
from tests.models.test_baselines import ROWS, UPSTREAM

DEVICE = os.environ.get("MMDET_UAV_TEST_DEVICE", "cuda")
OURS = ["kestrel_n_visdrone", "gcl_yolo_n_visdrone", "lc_yolo_tiny_ucas_aod", "yolov5_n_visdrone"]
FAMILIES = [*OURS, *UPSTREAM]

pytestmark = pytest.mark.skipif(
    DEVICE == "cuda" and not torch.cuda.is_available(), reason="needs CUDA"
)


@pytest.fixture(autouse=True)
def exact_float32(monkeypatch):
    monkeypatch.setattr(torch.backends.cudnn, "allow_tf32", False)


@pytest.mark.parametrize("name", ["deform", "modulated", "roi_align", "focal"])
def test_a_routed_operator_and_its_gradient(name):
    torch.manual_seed(0)
    x, offsets = torch.randn(2, 4, 9, 11), torch.randn(2, 18, 7, 9)
    layer, inputs = {
        "deform": (mmcv.ops.DeformConv2d(4, 6, 3), [x, offsets]),
        "modulated": (mmcv.ops.ModulatedDeformConv2d(4, 6, 3), [x, offsets, offsets[:, :9].abs()]),
        "roi_align": (mmcv.ops.RoIAlign(3, 0.5), [x, torch.tensor([[1, 1.3, 2.2, 17.1, 12.7]])]),
        "focal": (FocalLoss(), [torch.randn(9, 3), torch.arange(9) % 4]),
    }[name]
    results = []
    for device in ("cpu", DEVICE):
        first, *others = (tensor.detach().to(device) for tensor in inputs)
        output = layer.to(device)(first.requires_grad_(), *others)
        results.append((output, *torch.autograd.grad(output.square().sum(), first)))
    torch.testing.assert_close(*results, check_device=False, rtol=1e-3, atol=1e-4)


@pytest.mark.parametrize("name", FAMILIES)
def test_losses_match_the_cpus_in_every_precision(name):
    torch.manual_seed(0)
    MessageHub.get_current_instance().update_info("epoch", 0)
    parts = from_scratch(name).model
    if "rcnn" in parts.test_cfg:  # Each device draws its own samples, so take every region.
        parts.train_cfg.rpn.sampler.num = parts.train_cfg.rcnn.sampler.num = 100_000
        parts.train_cfg.rpn_proposal.max_per_img = 8
    images = torch.stack([torch.from_numpy(scene(128, 96, seed)) for seed in range(2)])

    def loss(model, device, dtype):
        model = copy.deepcopy(model).to(device)
        batch = dict(
            inputs=images.permute(0, 3, 1, 2), data_samples=dict(bboxes_labels=ROWS.clone())
        )
        with torch.autocast(device, dtype, dtype != torch.float32):
            total = model.parse_losses(model(**model.data_preprocessor(batch, True), mode="loss"))[
                0
            ]
        assert total.dtype == torch.float32
        return total.item()

    with DefaultScope.overwrite_default_scope("mmyolo"):
        model = MODELS.build(parts)
        model.init_weights()
        expected = loss(model.train(), "cpu", torch.float32)
        accelerate(model)
        for dtype, tolerance in ((torch.float32, 0.01), (torch.bfloat16, 0.15), (torch.half, 0.15)):
            if DEVICE == "cuda" or dtype != torch.half:
                assert loss(model, DEVICE, dtype) == pytest.approx(expected, rel=tolerance), dtype


@pytest.mark.parametrize("name", FAMILIES)
def test_a_family_trains_resumes_tests_and_predicts(name, tmp_path, capsys):
    from mmdet_uav.apis.test import test
    from mmdet_uav.apis.train import train

    cfg = from_scratch(name)
    cfg.optim_wrapper.precision, cfg.train_dataloader.num_workers = "bfloat16", 0
    images = 4 if DEVICE == "cuda" else 1  # A CPU may only emulate bfloat16.
    data, run = make_visdrone(tmp_path / "data", images, 1, (160, 160)), tmp_path / "run"
    settings = dict(data=data, work_dir=run, batch=2, size=96, device=DEVICE)
    train(cfg, epochs=1, **settings)
    train(cfg, epochs=2, resume=True, **settings)
    said = capsys.readouterr().err
    assert f"Training on {DEVICE} bfloat16" in said and "Resuming after epoch 1" in said
    assert test(run, data=data, device=DEVICE)["images"] == 1
    cpu, other = (
        Detector(run, 0, runtime="torch", device=device).detect([scene(96, 96)])[0]
        for device in ("cpu", DEVICE)
    )
    assert other.scores[:5] == pytest.approx(cpu.scores[:5], rel=0.02) and len(cpu.scores)
    shutil.rmtree(run)


@pytest.mark.parametrize("name", OURS)
def test_graph_replays_match_eager_steps_and_never_synchronize(name, tmp_path):
    data = make_visdrone(tmp_path / "data")
    eager, static = (build_runner(name, data, tmp_path, DEVICE) for _ in range(2))
    step = StaticStep(static.model, static.optim_wrapper)
    eager.optim_wrapper.accumulate = static.optim_wrapper.accumulate = 8
    for target_count in (5, 9, 20, 0, 300, 400, 350, 7):  # 300 needs a second graph.
        batch = make_batch(target_count, DEVICE)
        step(batch)
        eager.model.train_step(batch, eager.optim_wrapper)
    assert static.optim_wrapper.stepped
    states = (runner.model.state_dict() for runner in (static, eager))
    torch.testing.assert_close(*states, rtol=0.01, atol=5e-3)
    if DEVICE == "cuda":
        assert len(step.graphed_backward.graphs) == 2
        static.optim_wrapper.accumulate = 1
        for _ in range(3):  # Muon captures a graph of its own.
            step(batch)
        torch.cuda.set_sync_debug_mode("error")
        try:
            step(batch)
        finally:
            torch.cuda.set_sync_debug_mode("default")


def test_synchronizing_function_stays_eager_and_reports_why():
    reasons = []
    function = GraphedFunction(lambda x: x[x > 0].sum(), reasons.append)
    assert [function(torch.arange(4, device=DEVICE) - k).item() for k in range(4)] == [6, 3, 1, 0]
    assert reasons == ["aten.index synchronizes with the host"] * (DEVICE == "cuda")


@pytest.mark.parametrize("name", ["kestrel-n", "gcl-yolo-n"])
def test_half_precision_graph_replays_give_the_cpus_candidates(name):
    reference = Detector(name, runtime="torch", device="cpu").runtime
    runtime = Detector(name, runtime="auto" if DEVICE == "cuda" else "torch", device=DEVICE).runtime
    assert ("float16" in runtime.name) == (DEVICE == "cuda")
    for seed in range(5):
        images = [scene(320, 192, seed)]
        assert gap(reference(images)[0], runtime(images)[0]).is_harmless


def test_a_model_learns_there_and_its_boxes_are_the_cpus(tmp_path):
    from mmdet_uav.apis.train import train

    data = write_scenes(tmp_path / "scenes", {"train": 96, "val": 16}, 160)
    cfg = load_config("kestrel_n_visdrone", {"train_dataloader.num_workers": 2})
    settings = dict(epochs=8, size=160, weights="kestrel-n", device=DEVICE)
    run = train(cfg, data=data, work_dir=tmp_path / "run", **settings)
    assert run.scores["AP50"] > 50
    image = next(data.parent.glob("images/val/*"))
    found = (Detector(run.weights, runtime="torch", device=d)(image) for d in ("cpu", DEVICE))
    assert_same(*found, score=0.01)
