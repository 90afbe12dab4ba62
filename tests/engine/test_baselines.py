"""Each comparison model trains, validates, tests and predicts, with nothing downloaded."""

import shutil

import pytest

from mmdet_uav import Detector
from mmdet_uav.apis.configs import load_config
from mmdet_uav.apis.export import export
from mmdet_uav.apis.info import info
from mmdet_uav.apis.test import test as run_test
from mmdet_uav.apis.train import train
from mmdet_uav.core.errors import UserError
from mmdet_uav.engine.trees import dicts
from mmdet_uav.models.detector import last_stage
from tests.builders import make_visdrone
from tests.models.test_baselines import UPSTREAM


def from_scratch(name):
    """The config without its download, and with shallower ResNets and fewer proposals."""
    cfg = load_config(name)
    for node in list(dicts(cfg.model)):
        if (node.get("init_cfg") or {}).get("type") == "Pretrained":
            node.init_cfg = None
        if node.get("depth") == 101:
            node.depth = 50
    if cfg.model.backbone.get("style") == "caffe":  # Raw pixels suit only the pretrained weights.
        cfg.model.data_preprocessor.std = [255.0] * 3
    if "rcnn" in cfg.model.test_cfg:
        cfg.model.train_cfg.rcnn.sampler.num = 4
        cfg.model.test_cfg.rpn.max_per_img = 12
    last_stage(cfg.model.test_cfg).score_thr = 0.0
    cfg.default_hooks.ema = None  # Which would double the files.
    return cfg


@pytest.mark.parametrize("name", UPSTREAM)
def test_a_baseline_runs_from_training_to_prediction(name, tmp_path, capsys):
    data, run = make_visdrone(tmp_path / "data", 2, 1, (160, 160)), tmp_path / "run"
    trained = train(from_scratch(name), data=data, work_dir=run, epochs=1, batch=2, size=96)
    assert trained.scores["max_det"] == 500 and "warning" not in capsys.readouterr().err
    run_test(run, data=data, results=tmp_path / "results", max_det=20)
    rows = (tmp_path / "results/0000.txt").read_text().splitlines()
    found = Detector(run, conf=None, runtime="torch")(next(data.glob("*val/images/*")))
    assert 0 < len(rows) <= 20 < len(found) <= 500
    assert found.confidence[0] == pytest.approx(float(rows[0].split(",")[4]), rel=0.01)
    if name == "vfnet_visdrone":
        assert info(run)["gflops"] > 1 and Detector(run).runtime.name.startswith("PyTorch")
        with pytest.raises(UserError, match="VFNet, which runs only in PyTorch"):
            export(run, tmp_path / "model.onnx")
    shutil.rmtree(run)
