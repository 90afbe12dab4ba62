"""The GPU training step, run on a CPU without its CUDA graph."""

import pytest
import torch
from mmengine.hooks import Hook
from mmengine.registry import HOOKS, RUNNERS

from mmdet_uav.apis.configs import load_config
from mmdet_uav.compat.distributed import use_device
from mmdet_uav.engine.static_step import StaticStep, compile_with_fallback, find_graph_obstacle
from mmdet_uav.ops.synchronization import SynchronizationDetector
from tests.distributed import run_two_processes
from tests.models.test_losses import random_targets

CONFIGS = ["kestrel_n_visdrone", "gcl_yolo_n_visdrone", "lc_yolo_tiny_visdrone"]


@HOOKS.register_module()
class UserHook(Hook):
    pass


def build_runner(name, data, work_dir, device="cpu", **options):
    options |= dict(data_root=str(data), work_dir=str(work_dir), input_size=64)
    use_device(device)
    runner = RUNNERS.build(load_config(name, options | {"optim_wrapper.precision": "float32"}))
    runner.optim_wrapper = runner.build_optim_wrapper(runner.optim_wrapper)
    return runner


def make_batch(target_count, device="cpu"):
    images = torch.randint(256, (2, 64, 64, 3), dtype=torch.uint8).permute(0, 3, 1, 2)
    targets = random_targets(target_count, 2, 64, 64, 10)
    return dict(inputs=images.to(device), data_samples=dict(bboxes_labels=targets.to(device)))


@pytest.mark.parametrize("name", CONFIGS)
def test_static_step_matches_train_step_and_drops_no_target(name, data, tmp_path):
    eager, static = (build_runner(name, data, tmp_path) for _ in range(2))
    step = StaticStep(static.model, static.optim_wrapper)
    eager.optim_wrapper.accumulate = static.optim_wrapper.accumulate = 3
    for target_count in (5, 0, 300):  # The last exceeds the first capacity.
        batch = make_batch(target_count)
        expected = eager.model.train_step(batch, eager.optim_wrapper)
        torch.testing.assert_close(step(batch), expected, rtol=1e-4, atol=1e-6, check_device=False)
    assert static.optim_wrapper.stepped
    states = (runner.model.state_dict() for runner in (static, eager))
    torch.testing.assert_close(*states, rtol=0, atol=2e-3)


@pytest.mark.parametrize("name", CONFIGS)
def test_losses_optimizer_and_ema_never_wait_for_the_device(name, data, tmp_path, monkeypatch):
    # The CPU-only kernels wrap NumPy arrays, which would be uploads on a GPU.
    monkeypatch.setattr("mmdet_uav.engine.speed.use_kernels", lambda model: None)
    runner = build_runner(name, data, tmp_path)
    (ema,) = (hook for hook in runner.hooks if hasattr(hook, "ema_cfg"))
    ema.before_run(runner)
    ema.before_train(runner)
    step = StaticStep(runner.model, runner.optim_wrapper)
    batch = make_batch(20, step.device)
    for _ in range(3):  # Warm-up and capture do synchronize.
        step(batch)
    with SynchronizationDetector() as detector:
        step(batch)
        ema.after_train_iter(runner)
    assert detector.operators == []


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("yolox_tiny_visdrone", {}, "YOLOXHead"),
        ("kestrel_n_visdrone", {"custom_hooks": [dict(type="UserHook")]}, "UserHook"),
    ],
)
def test_obstacle_names_what_cannot_be_captured(name, options, cause, data, tmp_path):
    runner = build_runner(name, data, tmp_path, **options)
    assert cause in find_graph_obstacle(runner, trust_custom_code=False)
    assert (find_graph_obstacle(runner, trust_custom_code=True) is None) == bool(options)


def test_pooled_static_run_resumes_bit_exactly_and_then_on_the_cpu_path(quick, tmp_path, capsys):
    options = {"train_cfg.cuda_graph": True, "default_hooks.checkpoint.max_keep_ckpts": 9}
    settings = dict(config="kestrel_n_visdrone", epochs=3, batch=4)
    quick(tmp_path / "whole", **settings, cfg_options=options)
    assert "The images are in cpu memory" in capsys.readouterr().err
    start = tmp_path / "whole" / "epoch_1.pth"
    quick(tmp_path / "resumed", **settings, resume=start, cfg_options=options)
    whole, resumed = (torch.load(tmp_path / run / "epoch_3.pth") for run in ("whole", "resumed"))
    torch.testing.assert_close(whole["state_dict"], resumed["state_dict"], rtol=0, atol=0)
    assert quick(tmp_path / "plain", **settings, resume=start).scores


def test_failed_compilation_falls_back_to_eager(monkeypatch, capsys):
    def fail_backend(graph, inputs):
        raise RuntimeError("no compiler")

    compile = torch.compile
    monkeypatch.setattr(torch, "compile", lambda f, **_: compile(f, backend=fail_backend))
    function = compile_with_fallback(lambda x: x + 1, lambda x: True)
    assert [function(torch.zeros(())).item() for _ in range(2)] == [1, 1]
    assert capsys.readouterr().err.count("without torch.compile") == 1


def test_two_static_step_processes_match_distributed_data_parallel(data, tmp_path):
    (tmp_path / "train_both.py").write_text(
        "from mmdet_uav.apis.train import train\n"
        "for is_static in (False, True):\n"
        "    options = {'train_cfg.cuda_graph': is_static, 'train_cfg.image_pool': False}\n"
        "    options['optim_wrapper.precision'] = 'float32'\n"
        f"    train('yolov5_n_visdrone', data={str(data)!r}, work_dir=str(is_static), epochs=1,\n"
        "          batch=2, size=64, device='cpu', cfg_options=options)\n"
    )
    run_two_processes(tmp_path / "train_both.py")
    expected, actual = (
        torch.load(tmp_path / name / "epoch_1.pth")["optimizer"]["state"]
        for name in ("False", "True")
    )
    actual, expected = (
        torch.cat([entry["momentum_buffer"].flatten() for entry in state.values()])
        for state in (actual, expected)
    )
    assert (actual - expected).norm() < 0.02 * expected.norm()
