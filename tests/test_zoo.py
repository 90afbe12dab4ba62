"""The shipped models are what their records say, and work with no further step."""

import hashlib
import json
import runpy
import subprocess
import sys

import pytest
import torch

from mmdet_uav import Detector, zoo
from mmdet_uav.apis.configs import load_config
from mmdet_uav.apis.test import test as run_test
from mmdet_uav.cli.main import main
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.runs import find_weights
from mmdet_uav.engine.trees import differences
from tests.builders import make_yolo, write_image
from tests.manual import ROOT


@pytest.mark.parametrize("name", zoo.names())
def test_a_model_is_its_records_and_its_configs(name):
    record, folder = zoo.record(name), zoo.ROOT / name
    files = {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in folder.iterdir()}
    del files[zoo.RECORD]
    assert files == record["sha256"]
    checkpoint = torch.load(find_weights(name), weights_only=True)
    assert checkpoint.keys() == {"meta", "state_dict"}
    assert {x.dtype for x in checkpoint["state_dict"].values()} == {torch.half, torch.long}
    cfg = load_config(ROOT / record["config"])
    assert checkpoint["meta"]["input_size"] == cfg.input_size == record["input_size"]
    for part in ("backbone", "neck", "test_cfg"):
        assert not list(differences(cfg.model[part], checkpoint["meta"]["model"][part]))


def test_the_yolo_models_had_equal_training():
    records = [zoo.record(name) for name in ("gcl-yolo-n", "lc-yolo-tiny", "yolov5-n")]
    for record in records:
        cfg = load_config(ROOT / record["config"])
        assert record["config"].endswith("_short_visdrone.py")
        assert zoo.spent(record, "epochs") == cfg.train_cfg.max_epochs
        assert (record["data"], record["seed"]) == (records[0]["data"], records[0]["seed"])


def test_the_training_that_a_model_went_on_from_counts_too():
    first = dict(budget=dict(epochs=90, started_from=None))
    second = dict(budget=dict(epochs=7, started_from=first))
    assert zoo.spent(dict(budget=dict(epochs=3, started_from=second)), "epochs") == 100


def test_the_zoo_is_small_and_what_is_built_from_it_is_current():
    assert sum(path.stat().st_size for path in zoo.ROOT.glob("*/*")) < 25e6
    for path, text in runpy.run_path(str(ROOT / "tools/zoo.py"))["built_files"]().items():
        assert path.read_text("utf-8") == text, "Run `python tools/zoo.py`."


@pytest.mark.parametrize("name", zoo.names())
def test_the_default_path_gives_the_recorded_scores_on_the_sample(name, real_data):
    scores = run_test(name, data=real_data / "data/visdrone", device="cpu")
    published = zoo.record(name)["regression_scores"]
    for protocol, own in (("visdrone", scores), ("coco", scores["coco"])):
        for key in ("AP", "AP50"):  # Another CPU's instructions round otherwise.
            assert own[key] == pytest.approx(published[protocol][key], abs=0.3)


def test_kestrel_runs_in_int8_without_importing_torch(tmp_path):
    code = (
        "import sys; from mmdet_uav import Detector\n"
        "detector = Detector('kestrel-n', device='cpu'); detector(sys.argv[1])\n"
        "assert 'INT8' in detector.runtime.name and 'torch' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code, write_image(tmp_path / "a.jpg")], check=True)


def test_without_the_deploy_extra_it_runs_in_pytorch(monkeypatch):
    monkeypatch.setattr("mmdet_uav.inference.loading.installed", lambda *_: False)
    assert Detector("Kestrel_N").runtime.name.startswith("PyTorch")


def test_a_name_gives_way_only_to_the_users_own_weights(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (own := tmp_path / "kestrel-n").mkdir()
    assert find_weights("kestrel-n") == str(zoo.ROOT / "kestrel-n/best.pth")
    (own / "best.pth").touch()
    assert find_weights("kestrel-n") == "kestrel-n/best.pth"
    with pytest.raises(UserError, match="Did you mean 'kestrel-n'"):
        Detector("kestral-n")


def test_data_with_other_classes_is_pointed_to_fine_tuning(tmp_path):
    data = make_yolo(tmp_path, ["car", "boat"], val={"a": [(0, 0.5, 0.5, 0.1, 0.1)]})
    with pytest.raises(UserError, match=r"finds pedestrian.* it has car, boat.*train --weights"):
        run_test("kestrel-n", data=data, device="cpu")


def test_models_and_info_describe_it(capsys):
    assert main(["models", "--json"]) == 0
    record = json.loads(capsys.readouterr().out)["kestrel-n"]
    assert main(["info", "kestrel-n", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["params"] == record["params"]


def test_mmengines_hub_finds_the_weights_through_the_model_index():
    from mmengine.hub import get_model

    model = get_model("mmdet_uav::kestrel/kestrel_n_visdrone.py", pretrained=True)
    stored = torch.load(find_weights("kestrel-n"), weights_only=True)["state_dict"]
    torch.testing.assert_close(model.state_dict(), stored, check_dtype=False)
