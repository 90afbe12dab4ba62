"""What `train` and `test` may write, and where they must still run."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from mmdet_uav.apis.test import test as run_test
from mmdet_uav.core.errors import UserError
from mmdet_uav.datasets.loading.cache import ImageCache
from mmdet_uav.datasets.source import open_data
from mmdet_uav.utils.locks import lock_directory

ROOT = Path(__file__).parents[2]


def test_second_training_in_a_work_dir_is_refused(quick, tmp_path, monkeypatch):
    from mmdet_uav.engine.hooks.progress import ProgressHook

    errors = []

    def start_second_training(*args, **kwargs):
        monkeypatch.undo()
        with pytest.raises(UserError) as error:
            quick(tmp_path)
        errors.append(str(error.value))

    monkeypatch.setattr(ProgressHook, "before_train_iter", start_second_training)
    assert quick(tmp_path).weights.is_file()
    assert errors == [f"Another training is running in {tmp_path}. Choose another --work-dir."]


def test_lock_ends_with_its_process_although_a_forked_worker_lives(tmp_path):
    code = (
        "import os, pathlib, sys, time; from mmdet_uav.utils.locks import lock_directory\n"
        "with lock_directory(pathlib.Path(sys.argv[1]), ''):\n"
        "    if not os.fork(): print(os.getpid(), flush=True)\n"
        "    time.sleep(60)"
    )
    with subprocess.Popen([sys.executable, "-c", code, tmp_path], stdout=subprocess.PIPE) as holder:
        worker_pid = int(holder.stdout.readline())
        try:
            with pytest.raises(UserError, match="held"), lock_directory(tmp_path, "held"):
                pass
            holder.kill()
            holder.wait()
            with lock_directory(tmp_path, "held"):
                pass
        finally:
            holder.kill()
            os.kill(worker_pid, signal.SIGKILL)


def test_logged_eta_is_within_the_time_budget(quick, tmp_path, monkeypatch):
    from mmdet_uav.engine.hooks.progress import ProgressHook

    def stop_training(self, runner):
        raise InterruptedError

    monkeypatch.setattr(ProgressHook, "after_train_epoch", stop_training)
    with pytest.raises(InterruptedError):
        quick(tmp_path, epochs=10**6, minutes=5)
    etas = re.findall(r"eta: (.*?)  ", next(tmp_path.rglob("*.log")).read_text())
    assert etas and all(re.fullmatch(r"0:0[0-4]:\d\d", eta) for eta in etas), etas


@pytest.mark.parametrize("runtime", [None, "torch"], ids=["runner", "detector"])
@pytest.mark.parametrize(("flag", "suffix"), [("results", ".txt"), ("show_dir", ".jpg")])
def test_test_replaces_only_its_own_files(flag, suffix, runtime, finished, data, tmp_path):
    def run_split(split):
        run_test(finished.weights, data=data, split=split, runtime=runtime, **{flag: tmp_path})
        return len(list(tmp_path.glob(f"0*{suffix}")))

    (user_file := tmp_path / f"0001{suffix}").write_text("user data")
    with pytest.raises(UserError, match="is not a recorded output"):
        run_split("val")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["user data"]
    user_file.unlink()
    assert (run_split("train"), run_split("val")) == (6, 5)


def test_dump_replaces_only_its_own_file(finished, data, tmp_path):
    (path := tmp_path / "a.pkl").write_text("user data")
    with pytest.raises(UserError, match="is not a recorded output"):
        run_test(finished.weights, data=data, out=path)
    assert path.read_text() == "user data"
    path.unlink()
    for _ in range(2):
        run_test(finished.weights, data=data, out=path)
    assert b"pred_instances" in path.read_bytes()


def test_training_runs_with_an_unwritable_cache(quick, tmp_path, monkeypatch):
    (tmp_path / "file").touch()  # Unlike permission bits, this stops root too.
    monkeypatch.setenv("MMDET_UAV_CACHE", str(tmp_path / "file/cache"))
    assert quick(tmp_path / "run").weights.is_file()


def test_eviction_removes_every_unused_entry(data, tmp_path, monkeypatch):
    monkeypatch.setenv("MMDET_UAV_CACHE", str(tmp_path))
    (root := tmp_path / "images").mkdir()
    for index in range(4):
        (root / f"old{index}").mkdir()
        (root / f"old{index}.json").touch()
    for path in root.iterdir():
        os.utime(path, (time.time() - 31 * 86400,) * 2)
    (root / "recent.json").touch()
    ImageCache(32)(open_data(data).split("train")[0])
    assert not list(root.glob("old*")) and (root / "recent.json").exists()


def test_checkout_without_symlinks_finds_its_configs(tmp_path):
    ignored = shutil.ignore_patterns(".mim", "*.pth", "*.bin", "*.xml")
    shutil.copytree(ROOT / "mmdet_uav", tmp_path / "mmdet_uav", ignore=ignored)
    shutil.copytree(ROOT / "configs", tmp_path / "configs")
    shutil.copy(ROOT / "model-index.yml", tmp_path)
    (tmp_path / "mmdet_uav/.mim").mkdir()
    for name in ("configs", "model-index.yml"):  # As git writes a link with core.symlinks=false.
        (tmp_path / "mmdet_uav/.mim" / name).write_text(f"../../{name}")
    (tmp_path / "child.py").write_text("_base_ = 'mmdet_uav::kestrel/kestrel_n_visdrone.py'")
    code = f"""
import mmdet_uav
from mmdet_uav.apis.configs import load_config
from mmengine.hub import get_config
assert mmdet_uav.__file__.startswith({str(tmp_path)!r})
hub_config = get_config("mmdet_uav::kestrel/kestrel_n_visdrone.py")
for config in (load_config("kestrel_n_visdrone"), load_config("child.py"), hub_config):
    assert config.model.type == "UAVDetector"
"""
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
