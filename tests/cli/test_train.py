import json
import subprocess
import sys
from pathlib import Path

import pytest

from mmdet_uav.cli.main import main
from tests.builders import make_visdrone

TOOLS = Path(__file__).parents[2] / "tools"
SMALL = ["--epochs", "2", "--batch", "2", "--size", "64"]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cli")
    make_visdrone(folder / "data")
    command = [TOOLS / "train.py", "gcl_yolo_n_visdrone", "--data", "data", "--amp", *SMALL]
    done = subprocess.run([sys.executable, *command], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder, done


def test_two_epochs_are_short_to_read_and_end_with_the_weights(run):
    folder, done = run
    lines = done.stderr.splitlines()
    assert done.stdout == "" and len(lines) < 80 and "warning" not in done.stderr.lower()
    assert (folder / lines[-1].split(": ")[1]).is_file()
    assert [line.split()[0] for line in lines if "/2 " in line] == ["1/2", "2/2"]
    assert "Epoch(val)" in next(folder.rglob("*.log")).read_text()


def test_test_and_info_print_one_json_object(run, capsys, monkeypatch):
    monkeypatch.chdir(run[0])
    model = "work_dirs/gcl_yolo_n_visdrone"
    outputs = ["--show-dir", "drawn", "--out", "found.pkl", "--results", "results"]
    assert main(["test", "gcl_yolo_n_visdrone", model, "--data", "data", "--json", *outputs]) == 0
    scores = json.loads(capsys.readouterr().out)
    assert scores["protocol"] == "visdrone" and "car" in scores["per_class"]
    assert len(list(Path("drawn").glob("*.jpg"))) == 2 and Path("found.pkl").is_file()
    assert main(["eval", "--data", "data", "--results", "results", "--json"]) == 0
    assert json.loads(capsys.readouterr().out).items() >= scores.items()
    for target in (model, "gcl_yolo_n_visdrone"):
        assert main(["info", target, "--size", "640", "--json"]) == 0
        cost = json.loads(capsys.readouterr().out)
        assert (cost["params"], round(cost["gflops"], 2)) == (439_697, 3.08)


TRAIN = f"train gcl_yolo_n_visdrone --data data {' '.join(SMALL)} --work-dir failed"
TEST = "test work_dirs/gcl_yolo_n_visdrone --data data"


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("train gcl_yolo_n_visdron", "Did you mean 'gcl_yolo_n_visdrone'"),
        ("train gcl_yolo_n_visdrone", "does not exist"),
        (f"{TRAIN} --epochs 0", "epochs must be"),
        (f"{TRAIN} --minutes nan", "minutes must be"),
        (f"{TRAIN} --weights none.pth", "none.pth"),
        (f"{TRAIN} --import no_such_module", "no_such_module"),
        (f"{TRAIN} --cfg-options lr", "KEY=VALUE"),
        (f"{TRAIN} --cfg-options max_epochs=3", "train_cfg.max_epochs"),
        (f"{TRAIN} --cfg-options input_size=96", "set twice"),
        (f"{TRAIN} --cfg-options model.neck.type=ELAPANN", "ELAPANN is not in"),
        (f"{TRAIN} --cfg-options model.neck.lateral=False", "'lateral'"),
        (f"{TRAIN} --cfg-options train_cfg.epochs=3", "'epochs'"),
        (f"{TRAIN} --cfg-options model.test_cfg.conf=0.3", "model.test_cfg.conf"),
        (f"{TRAIN} --cfg-options model.bbox_head.ignore_iof_thr=0.5", "no effect"),
        (f"{TEST} --cfg-options model.neck.laterals=False", "no effect"),
        (f"{TEST} --split test-dev", "no split 'test-dev'"),
        (f"{TEST} --show-dir data/VisDrone2019-DET-val/images", "holds the data's images"),
        ("test config.py --data data", "holds no weights"),
        ("test kestrel-n", "--data"),
        ("info data", "holds no weights"),
    ],
)
def test_a_mistake_exits_2_with_its_cause(run, capsys, monkeypatch, command, message):
    monkeypatch.chdir(run[0])
    assert main(command.split()) == 2
    assert message in capsys.readouterr().err.rpartition("error: ")[2]


def test_a_missing_libgl_gives_the_remedy(tmp_path):
    (tmp_path / "cv2.py").write_text("raise ImportError('libGL.so.1: cannot open shared object')")
    command = [sys.executable, "-m", "mmdet_uav", "info", "gcl_yolo_n_visdrone"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 2 and "apt-get install libgl1" in done.stderr
