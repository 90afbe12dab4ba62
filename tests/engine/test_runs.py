"""Whole runs: what they write, and what they survive."""

import errno
import json
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
import torch
from mmengine import Config
from mmengine.hooks import Hook
from mmengine.registry import HOOKS, RUNNERS

from mmdet_uav.apis.configs import load_config
from mmdet_uav.apis.test import test as score
from mmdet_uav.apis.train import train
from mmdet_uav.core.errors import UserError
from mmdet_uav.engine import loops
from mmdet_uav.engine.checkpoint import read_checkpoint
from tests.builders import make_uavdt, make_ucas_aod, make_visdrone, make_yolo
from tests.distributed import run_two_processes

COMMAND = [sys.executable, "-m", "mmdet_uav"]
FAINT = {"model.test_cfg.score_thr": 0.0}


class Stop(Exception):
    pass


@HOOKS.register_module()
class Spy(Hook):
    """Calls `Spy.act(runner, batch)` before each batch."""

    act = None

    def before_train_iter(self, runner, batch_idx, data_batch):
        Spy.act(runner, data_batch)


@pytest.fixture
def spy(monkeypatch):
    def options(act):
        monkeypatch.setattr(Spy, "act", act)
        return {"custom_hooks": [dict(type="Spy")]}

    return options


def stop_in(epoch):
    def act(runner, batch):
        if runner.epoch == epoch - 1 and runner.iter % 3 == 1:
            raise Stop

    return act


def assert_same_state(*paths):
    a, b = (torch.load(path, weights_only=True) for path in paths)
    for key in a.keys() & {"state_dict", "ema_state_dict"}:
        torch.testing.assert_close(a[key], b[key], rtol=0, atol=0)
    if "optimizer" in a:
        torch.testing.assert_close(a["optimizer"]["state"], b["optimizer"]["state"], rtol=0, atol=0)
        assert a["optimizer"]["param_groups"] == b["optimizer"]["param_groups"]
    assert a["meta"]["epoch"] == b["meta"]["epoch"]


def test_a_run_leaves_plain_checkpoints_that_describe_their_model(finished):
    folder = finished.work_dir
    names = sorted(path.name for path in folder.glob("*.pth"))
    assert names == ["best.pth", "epoch_2.pth", "epoch_3.pth", "epoch_4.pth"]
    assert (folder / "last_checkpoint").read_text() == "epoch_4.pth"
    best = torch.load(finished.weights, weights_only=True)
    meta, cfg = best["meta"], Config.fromfile(folder / "resolved_config.py")
    assert (meta["format_version"], meta["input_size"], best.keys()) == (
        1,
        64,
        {"meta", "state_dict"},
    )
    assert meta["dataset_meta"]["classes"][3] == "car" and str(folder.parent) not in repr(meta)
    anchors = meta["model"]["bbox_head"]["prior_generator"]["base_sizes"]
    assert anchors == cfg.model.bbox_head.prior_generator.base_sizes and anchors[2][2][0] < 64


def test_killed_again_and_again_a_run_ends_with_the_same_bits(finished, data, tmp_path):
    start = [*COMMAND, "train", "gcl_yolo_n_visdrone", "--work-dir", tmp_path, "--resume"]
    flags = ["--data", data, "--epochs", "4", "--batch", "2", "--size", "64", "--device", "cpu"]
    flags += ["--cfg-options", "model.test_cfg.score_thr=0"]
    for sign in (".epoch_2.pth.*", "epoch_3.pth"):  # While it writes, and just after.
        process = subprocess.Popen([*start, *flags])
        while (
            process.poll() is None
            and not any(tmp_path.glob(sign))
            and not (tmp_path / "epoch_3.pth").exists()
        ):
            time.sleep(0.001)
        process.kill()
        assert process.wait() < 0
    train("gcl_yolo_n_visdrone", work_dir=tmp_path, resume=True, device="cpu", cfg_options=FAINT)
    for name in ("epoch_4.pth", "best.pth"):
        assert_same_state(tmp_path / name, finished.work_dir / name)
    assert not list(tmp_path.glob(".*.pth.*"))


def test_a_moved_run_with_a_cut_checkpoint_resumes_from_the_one_before(
    finished, quick, tmp_path, capsys
):
    folder = shutil.copytree(finished.work_dir, tmp_path / "moved")
    newest = folder / "epoch_4.pth"
    newest.write_bytes(newest.read_bytes()[:5000])
    quick(folder, epochs=4, resume=True)
    assert "Resuming after epoch 3" in capsys.readouterr().err
    assert_same_state(newest, finished.work_dir / "epoch_4.pth")


def test_kestrel_resumes_to_the_same_bits_whatever_the_workers(quick, spy, tmp_path):
    run = dict(config="kestrel_n_visdrone", epochs=3)
    quick(tmp_path / "a", **run, cfg_options={"train_dataloader.num_workers": 2})
    with pytest.raises(Stop):
        quick(tmp_path / "b", **run, cfg_options=spy(stop_in(2)))
    quick(tmp_path / "b", **run, resume=True)
    assert_same_state(tmp_path / "a" / "epoch_3.pth", tmp_path / "b" / "epoch_3.pth")


@pytest.mark.parametrize("stop_epoch", [2, 4, 5])
def test_mosaic_ends_on_time_across_a_resume_with_persistent_workers(
    quick, spy, tmp_path, stop_epoch
):
    mosaic = {}

    def watch(runner, batch):  # With no jitter, only a lone image leaves the top rows empty.
        mosaic[runner.epoch] = mosaic.get(runner.epoch, False) | bool(
            batch["inputs"][:, :, :8].any()
        )
        assert next(iter(runner.train_dataloader.sampler)).share_left == (6 - runner.epoch) / 6

    step = dict(type="MosaicAffine", size=64, no_mosaic_epochs=3, scale=0, translate=0, pad_value=0)
    options = {
        "train_dataloader.dataset.pipeline": [step],
        "train_dataloader.num_workers": 1,
        "train_cfg.val_interval": 9,
    }
    run = dict(config="kestrel_n_visdrone", epochs=6)
    with pytest.raises(Stop):
        quick(tmp_path, **run, cfg_options=options | spy(stop_in(stop_epoch)))
    quick(tmp_path, **run, resume=True, cfg_options=options | spy(watch))
    assert mosaic == {epoch: epoch < 3 for epoch in range(stop_epoch - 1, 6)}


def test_a_time_budget_sets_the_schedule_across_a_resume(quick, spy, tmp_path, monkeypatch):
    clock, rates = [0.0], []
    monkeypatch.setattr(loops, "time", type("Clock", (), {"monotonic": lambda: clock[0]}))

    def tick(runner, batch):
        if len(rates) == 7 and not runner._resume:
            raise Stop
        clock[0] += 5
        rates.append(runner.optim_wrapper.param_groups[0]["lr"])

    with pytest.raises(Stop):
        quick(tmp_path, epochs=None, minutes=1, cfg_options=spy(tick))
    clock[0] += 1000
    del rates[6:]  # The third epoch was lost.
    trained = quick(tmp_path, epochs=None, resume=True, cfg_options=spy(tick))
    assert len(rates) == 12 and trained.scores
    assert max(rates) > 0.008 and rates[-1] == pytest.approx(0.01 * (1 - 0.88 * 11 / 12), rel=0.03)


def test_a_full_disk_keeps_the_last_checkpoint(finished, quick, tmp_path, monkeypatch):
    def fill(checkpoint, file):
        file.write(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    folder = shutil.copytree(finished.work_dir, tmp_path / "run")
    monkeypatch.setattr(torch, "save", fill)
    with pytest.raises(UserError, match=r"epoch_5\.pth could not be written.*No space"):
        quick(folder, epochs=5, resume=True)
    assert {p.name: p.read_bytes() for p in folder.glob("*pth*")} == {
        p.name: p.read_bytes() for p in finished.work_dir.glob("*.pth")
    }


def test_nan_ends_the_run_and_keeps_the_last_checkpoint(quick, spy, tmp_path):
    def poison(runner, batch):
        if runner.epoch:
            runner.model.backbone.stem.conv.weight.data.fill_(torch.nan)

    with pytest.raises(UserError, match="diverged"):
        quick(tmp_path, epochs=3, cfg_options=spy(poison))
    assert sorted(path.name for path in tmp_path.glob("*.pth")) == ["best.pth", "epoch_1.pth"]
    assert all(x.isfinite().all() for x in read_checkpoint(tmp_path)["state_dict"].values())


def test_a_new_run_never_overwrites_an_old_one(finished, quick, tmp_path, monkeypatch):
    config = (finished.work_dir / "resolved_config.py").read_text()
    with pytest.raises(UserError, match="holds a run's weights already"):
        quick(finished.work_dir, size=96)
    assert (finished.work_dir / "resolved_config.py").read_text() == config
    monkeypatch.chdir(tmp_path)
    shutil.copytree(finished.work_dir, "work_dirs/gcl_yolo_n_visdrone")
    assert quick(None).work_dir == Path("work_dirs/gcl_yolo_n_visdrone_2")
    assert quick(None, resume=True).work_dir == Path("work_dirs/gcl_yolo_n_visdrone_2")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (dict(cfg_options={"optim_wrapper.optimizer.lr": 0.5}), r"optimizer\.lr=0\.01, not 0\.5"),
        (dict(size=96), "input_size=64, not 96"),
        (dict(resume="best.pth"), "holds weights only"),
    ],
)
def test_a_resume_that_would_be_another_run_is_refused(
    finished, quick, monkeypatch, change, message
):
    monkeypatch.chdir(finished.work_dir)
    with pytest.raises(UserError, match=message):
        quick(".", **dict(epochs=4, resume=True) | change)


def test_fine_tuning_keeps_the_rows_of_classes_with_the_same_name(
    finished, quick, spy, tmp_path, capsys
):
    rows = {f"{i}": [(0, 0.5, 0.5, 0.2, 0.15), (1, 0.2, 0.2, 0.1, 0.2)] for i in range(3)}
    data, seen = make_yolo(tmp_path / "data", ["boat", "car"], train=rows, val=rows), {}

    def grab(runner, batch):
        seen.update(runner.model.state_dict())
        raise Stop

    with pytest.raises(Stop):
        quick(tmp_path / "run", data=data, weights=finished.work_dir, cfg_options=spy(grab))
    assert "Classes kept: car. New classes: boat." in capsys.readouterr().err
    old = read_checkpoint(finished.weights)["state_dict"]
    for name, tensor in seen.items():
        if "convs_pred" in name:
            before, after = old[name].unflatten(0, (3, 15)), tensor.unflatten(0, (3, 7))
            assert torch.equal(after[:, [0, 1, 2, 3, 4, 6]], before[:, [0, 1, 2, 3, 4, 8]])
        else:
            assert torch.equal(tensor, old[name])
    with pytest.raises(UserError, match="another architecture"):
        quick(tmp_path / "other", "kestrel_n_visdrone", weights=finished.weights)


@pytest.mark.parametrize("kind", ["backgrounds", "slivers", "uavdt", "ucas_aod"])
def test_awkward_and_other_data_trains_on_every_image(quick, spy, tmp_path, kind):
    car, frames = (10, 10, 30, 20, 1, 4, 0, 0), [(f, 20, 20, 30, 20, 1) for f in range(1, 11)]
    slivers = [(40, 40, 12, 0, 1, 4, 0, 0), (60, 40, 0, 9, 1, 4, 0, 0), (10, 10, 2, 3, 1, 1, 0, 0)]
    make, count = {
        "backgrounds": (
            lambda p: make_visdrone(p, dict(a=[car], b=[car], c=[], d=[], e=[], f=[])),
            6,
        ),
        "slivers": (lambda p: make_visdrone(p, dict(a=slivers, b=slivers)), 2),
        "uavdt": (lambda p: make_uavdt(p, dict(M0101=frames, M0203=frames)), 2),
        "ucas_aod": (make_ucas_aod, 6),
    }[kind]
    sizes = []
    options = spy(lambda runner, batch: sizes.append(len(batch["inputs"])))
    trained = quick(
        tmp_path / "run", "lc_yolo_tiny_ucas_aod", data=make(tmp_path / "d"), cfg_options=options
    )
    assert sum(sizes) == count and trained.scores["AP50" if kind != "uavdt" else "AP"] >= 0


def test_a_cut_image_or_a_misspelt_class_stops_before_training(quick, finished, data, tmp_path):
    broken = shutil.copytree(data, tmp_path / "data")
    image = next(broken.rglob("*train/images/0003.jpg"))
    image.write_bytes(image.read_bytes()[:2000])
    with pytest.raises(UserError, match=r"0003\.jpg.*cut short"):
        quick(tmp_path / "run", data=broken)
    options = {"classes": ["car", "vann"]}
    with pytest.raises(UserError, match=r"'vann'.*truck"):
        quick(tmp_path / "run", cfg_options=options)
    with pytest.raises(UserError, match=r"'vann'.*truck"):
        score(finished.weights, data=data, cfg_options=options)


def test_bfloat16_training_follows_float32(quick, tmp_path):
    def first_losses(precision):
        options = {"optim_wrapper.precision": precision, "default_hooks.logger.interval": 1}
        folder = quick(tmp_path / precision, batch=6, cfg_options=options).work_dir
        return json.loads(next(folder.rglob("scalars.json")).read_text().splitlines()[0])

    half, exact = first_losses("bfloat16"), first_losses("float32")
    for key in ("loss_cls", "loss_obj", "loss_bbox"):
        assert half[key] != exact[key] and half[key] == pytest.approx(exact[key], rel=0.05)


def predictions(folder, **keywords):
    score(**keywords, results=folder, device="cpu")
    return {path.name: path.read_text() for path in folder.glob("[!.]*")}


@pytest.mark.parametrize("runtime", [None, "torch"])
def test_a_lone_split_is_scored_whole_unless_the_model_trained_on_it(
    quick, finished, tmp_path, runtime
):
    lone = make_visdrone(tmp_path, train=10, val=None) / "VisDrone2019-DET-train"
    own = quick(tmp_path / "run", data=lone).weights
    moved = lone.parent / "moved" / lone.name
    shutil.copytree(lone, moved)
    models = own, finished.weights
    assert [score(m, data=moved, runtime=runtime, device="cpu")["images"] for m in models] == [
        2,
        10,
    ]


def test_the_checkpoint_wins_over_the_config(finished, data, tmp_path):
    common = dict(model=finished.weights, data=data, cfg_options=FAINT)
    alone = predictions(tmp_path / "a", **common)
    assert len(alone) == 5 and all(alone.values())
    assert predictions(tmp_path / "b", **common, config="lc_yolo_s_ucas_aod") == alone
    assert predictions(tmp_path / "c", **common, size=96) != alone


def test_upstreams_test_script_gets_the_checkpoints_model(finished, data, tmp_path):
    cfg = load_config(
        "yolov5_n_visdrone", {"data_root": str(data), "work_dir": str(tmp_path)} | FAINT
    )
    with pytest.raises(UserError, match="needs a checkpoint"):
        RUNNERS.build(cfg).test()
    cfg.load_from = str(finished.weights)
    expected = predictions(tmp_path / "ours", model=finished.weights, data=data)
    for mode in ("test", "val"):
        cfg[f"{mode}_evaluator"].results_dir = str(tmp_path / mode)
        getattr(RUNNERS.build(cfg), mode)()
        assert {path.name: path.read_text() for path in (tmp_path / mode).glob("[!.]*")} == expected


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("model.neck.act_cfg.type", "pathlib.Path.touch", "not registered"),
        ("model.test_cfg.nms.type", "print('evaluated')", "not registered"),
        ("model._scope_", "antigravity", "not registered"),
        ("model.neck.laterals", False, "do not fit the model"),
        ("format_version", 99, "Upgrade"),
        ("input_size", 10**6, "input_size in .*edited.pth"),
        ("pad_value", "grey", "pad_value in"),
    ],
)
def test_an_edited_checkpoint_is_refused(finished, data, tmp_path, key, value, message):
    checkpoint = torch.load(finished.weights, weights_only=True)
    *parents, last = key.split(".")
    node = checkpoint["meta"]
    for parent in parents:
        node = node[parent]
    node[last] = value
    torch.save(checkpoint, tmp_path / "edited.pth")
    with pytest.raises(UserError, match=message):
        score(tmp_path / "edited.pth", data=data)


# Fails a script that ends with a thread of gloo's, which would abort it only now and then.
NO_THREADS_LEFT = """
import atexit, contextlib, gc, os, pathlib, time

@atexit.register
def check():
    for _ in range(100):  # Linux lists a thread for a moment after it was joined.
        with contextlib.suppress(OSError):
            names = pathlib.Path("/proc/self").glob("task/*/comm")
            if not any("gloo" in name.read_text() for name in names):
                return
        time.sleep(0.1)
    os._exit(3)

gc.disable()
"""


def test_two_processes_train_and_score_as_one_does(tmp_path):
    images = {f"{i}": [(10 + i, 10, 60, 50, 1, 4, 0, 0)] if i < 2 else [] for i in range(6)}
    data = make_visdrone(tmp_path / "data", images, val=5)
    script, options = tmp_path / "both.py", FAINT | {"val_evaluator.results_dir": "val"}
    script.write_text(
        f"{NO_THREADS_LEFT}"
        "from mmdet_uav.apis.test import test\n"
        "from mmdet_uav.apis.train import train\n"
        f"same = dict(data='data', device='cpu', cfg_options={options})\n"
        "run = train('gcl_yolo_n_visdrone', epochs=1, batch=1, size=64, **same)\n"
        "run = train('gcl_yolo_n_visdrone', epochs=2, minutes=9, resume=True, **same)\n"
        "test(run.work_dir / 'epoch_2.pth', results='test', data='data', device='cpu')\n"
    )
    run_two_processes(script)

    (folder,) = (tmp_path / "work_dirs").iterdir()
    assert read_checkpoint(folder / "epoch_2.pth")["meta"]["iter"] == 6
    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # As torchrun sets, and oneDNN's rounding follows it.
    try:
        one = predictions(tmp_path / "one", model=folder / "epoch_2.pth", data=data)
    finally:
        torch.set_num_threads(threads)
    assert len(one) == 5 and all(one.values())
    for two in ("val", "test"):
        assert {path.name: path.read_text() for path in (tmp_path / two).glob("[!.]*")} == one
