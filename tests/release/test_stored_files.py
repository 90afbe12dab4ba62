"""Checkpoints, runs and exports that a release wrote give that release's results."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch

from mmdet_uav import Detector
from mmdet_uav.apis.train import train
from tests.builders import make_visdrone

RELEASE = Path(__file__).parent / "0.1.0.dev0"


@pytest.fixture(autouse=True)
def write_dataset(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    make_visdrone(Path("data"))


@pytest.mark.parametrize("optimizer", ["muon", "sgd"])
def test_resumed_run_ends_with_the_releases_weights(optimizer):
    run = shutil.copytree(RELEASE / optimizer, Path("run"))
    train(run / "resolved_config.py", work_dir=run, resume=True, device="cpu")
    start, actual = (torch.load(run / f"epoch_{n}.pth")["ema_state_dict"] for n in (2, 3))
    expected = torch.load(RELEASE / f"{optimizer}_final_state.pt")
    assert actual.keys() == expected.keys() and actual["steps"] == expected["steps"]
    keys = [key for key in expected if key.endswith("weight")]
    error, change = (
        sum((state[key] - expected[key]).abs().sum() for key in keys) for state in (actual, start)
    )
    assert error < 0.05 * change


@pytest.mark.parametrize("name", ["best.pth", "model.onnx", "model.xml"])
def test_stored_model_gives_the_releases_detections(name):
    runtime = "torch" if name == "best.pth" else "openvino"
    detector = Detector(RELEASE / name, conf=None, runtime=runtime, device="cpu")
    actual = detector("data/VisDrone2019-DET-val/images/0000.jpg")
    expected = json.loads((RELEASE / "detections.json").read_bytes())
    assert actual.confidence[:5] == pytest.approx(expected["scores"], rel=1e-3)
    for box in expected["xyxy"]:  # Nearly equal scores may swap places.
        assert np.abs(actual.xyxy[:20] - box).max(1).min() < 0.1
