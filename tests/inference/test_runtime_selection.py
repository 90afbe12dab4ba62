"""The runtime that is reported is the one that runs, on the model that was asked for."""

# ruff: noqa: F811
import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from mmdet_uav import Detector, zoo
from mmdet_uav.core.errors import UserError
from mmdet_uav.inference import int8_check, runtimes
from tests.builders import write_image
from tests.http_server import server  # noqa: F401


@pytest.fixture
def int8_seconds(tmp_path, monkeypatch):
    """Replaces the clock: a float run takes 1 second, and an INT8 run takes `[0]`."""
    seconds = [0.5]
    monkeypatch.setenv("MMDET_UAV_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(int8_check, "_time_run", lambda r, _: seconds[0] if r.card.int8 else 1)
    return seconds


def find_problem(name="kestrel-n"):
    return int8_check.find_int8_problem(zoo.ROOT / name / zoo.INT8)


@pytest.mark.parametrize("name", [path.parent.name for path in zoo.ROOT.glob(f"*/{zoo.INT8}")])
def test_shipped_int8_passes_and_is_measured_once(name, int8_seconds):
    assert find_problem(name) is None
    int8_seconds[0] = 2
    assert find_problem(name) is None


def test_slower_int8_gives_way_to_the_float_model(int8_seconds, capsys):
    int8_seconds[0] = 2
    assert not Detector("kestrel-n", device="cpu").runtime.card.int8
    assert "INT8 form of kestrel-n is no faster" in capsys.readouterr().err


@pytest.mark.parametrize("factor", [0.5, float("nan")])
def test_inaccurate_int8_is_rejected(factor, int8_seconds, monkeypatch):
    run = runtimes.OpenVinoRuntime.__call__

    def run_with_error(self, images):
        return [(b, s * factor if self.card.int8 else s) for b, s in run(self, images)]

    monkeypatch.setattr(runtimes.OpenVinoRuntime, "__call__", run_with_error)
    assert "differs from float32" in find_problem()


def test_altered_int8_file_is_rejected(int8_seconds, tmp_path):
    directory = shutil.copytree(zoo.ROOT / "kestrel-n", tmp_path / "copy")
    weights = directory / "int8.bin"
    weights.write_bytes(weights.read_bytes()[::-1])
    assert "another checksum" in int8_check.find_int8_problem(directory / zoo.INT8)


def test_onnx_runtime_may_not_fall_back_to_the_cpu(trained, monkeypatch):
    # onnxruntime-gpu without its CUDA libraries lists the provider, but makes a CPU session.
    onnxruntime = SimpleNamespace(
        SessionOptions=SimpleNamespace,
        get_available_providers=lambda: ["CUDAExecutionProvider", "CPUExecutionProvider"],
        InferenceSession=lambda *_, **__: SimpleNamespace(
            get_providers=lambda: ["CPUExecutionProvider"]
        ),
    )
    monkeypatch.setattr(runtimes, "require", lambda _: onnxruntime)
    with pytest.raises(UserError, match="could not start CUDA"):
        runtimes.OnnxRuntime(trained / "model.onnx", device="cuda")


def test_url_gives_the_checkpoint_that_it_serves_now(trained, server, tmp_path):
    import torch

    checkpoint = torch.load(trained / "run/best.pth")
    for classes in (("a", "b", "c"), ("x", "y", "z")):
        checkpoint["meta"]["dataset_meta"]["classes"] = classes
        torch.save(checkpoint, tmp_path / "a.pth")
        server.files["/best.pth"] = (tmp_path / "a.pth").read_bytes()
        assert Detector(f"{server.url}/best.pth", device="cpu").classes == classes


def test_predict_runs_with_an_unwritable_install_and_home(trained, tmp_path):
    (home := tmp_path / "file").touch()  # Unlike permission bits, this stops root too.
    environment = {k: v for k, v in os.environ.items() if "CACHE" not in k}
    environment |= dict(HOME=str(home), TMPDIR=str(tmp_path))
    # Without the in-tree locator, numba acts as it does for a read-only install.
    environment["NUMBA_CACHE_LOCATOR_CLASSES"] = "UserProvidedCacheLocator,UserWideCacheLocator"
    arguments = [trained / "model.onnx", write_image(tmp_path / "a.jpg"), "--out", tmp_path / "out"]
    command = [sys.executable, "-m", "mmdet_uav", "predict", *arguments]
    subprocess.run(command, env=environment, check=True)
    assert list(tmp_path.glob("mmdet-uav-cache-*/numba/*/*.nbi"))


@pytest.mark.parametrize("is_terminal", [False, True])
def test_models_prints_each_name_whole(is_terminal):
    environment = os.environ | {"COLUMNS": "60", "TTY_COMPATIBLE": str(int(is_terminal))}
    command = [sys.executable, "-m", "mmdet_uav", "models"]
    output = subprocess.run(command, env=environment, capture_output=True, text=True).stderr
    assert set(zoo.names()) <= {line.split()[0] for line in output.splitlines() if line.strip()}
