"""`test --results` on a split without labels."""

import json
import shutil

import pytest
import torch

from mmdet_uav.cli.main import main
from mmdet_uav.datasets.readers.visdrone import CLASSES
from tests.builders import make_visdrone
from tests.inference.models import random_checkpoint, trained  # noqa: F401


def read_files(directory):
    return {path.name: path.read_text() for path in directory.glob("*.txt")}


@pytest.mark.parametrize("flags", [["--runtime", "torch"], []], ids=["detector", "runner"])
def test_a_visdrone_split_gives_the_same_files_without_labels(flags, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    checkpoint = torch.load(random_checkpoint("model.pth", "yolov5_n_visdrone"))
    checkpoint["meta"]["dataset_meta"]["classes"] = CLASSES
    torch.save(checkpoint, "model.pth")
    split = (
        make_visdrone(tmp_path / "data", 2, None, test_challenge=2)
        / "VisDrone2019-DET-test-challenge"
    )
    command = ["test", "model.pth", "--device", "cpu", *flags]
    in_root = ["--data", "data", "--split", "test-challenge"]
    assert main([*command, *in_root, "--results", "labeled"]) == 0
    expected = read_files(tmp_path / "labeled")
    assert len(expected) == 2 and all(expected.values())

    shutil.rmtree(split / "annotations")
    for name, data in (("root", in_root), ("split", ["--data", str(split)])):
        capsys.readouterr()
        assert main([*command, *data, "--results", name, "--json"]) == 0
        assert json.loads(capsys.readouterr().out) == {"images": 2, "results": name}
        assert read_files(tmp_path / name) == expected
    assert main([*command, *in_root]) == 2
    assert "test --results" in capsys.readouterr().err


def test_a_yolo_split_without_labels_gives_a_result_list(trained, tmp_path):  # noqa: F811
    data = shutil.copytree(trained / "scenes", tmp_path / "scenes")
    shutil.rmtree(data / "labels/val")
    arguments = ["--data", str(data), "--results", str(tmp_path / "results")]
    assert main(["test", str(trained / "model.onnx"), *arguments]) == 0
    entries = json.loads((tmp_path / "results/results.json").read_text())
    assert len({entry["file_name"] for entry in entries}) == 8
    assert min(entry["score"] for entry in entries) < 0.05
