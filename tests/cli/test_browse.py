import json
from pathlib import Path

import cv2
import numpy as np
import pytest
from mmengine.registry import RUNNERS

from mmdet_uav.apis.configs import load_config
from mmdet_uav.cli.main import main
from tests.builders import make_visdrone
from tests.manual import ROOT, blocks


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    make_visdrone("data/visdrone")


def run_browse(capsys, arguments):
    assert main(["data", "browse", *arguments.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)["samples"]


def test_the_drawings_are_the_first_training_batch(capsys):
    samples = run_browse(capsys, "gcl_yolo_n_visdrone --size 320 --seed 3 --count 3")
    options = {"input_size": 320, "randomness.seed": 3, "work_dir": "run"}
    options |= {"train_dataloader.batch_size": 3, "train_dataloader.num_workers": 0}
    batch = next(iter(RUNNERS.build(load_config("gcl_yolo_n_visdrone", options)).train_dataloader))
    targets = batch["data_samples"]["bboxes_labels"].numpy().astype(int)
    assert len(targets) > 0
    images = batch["inputs"].permute(0, 2, 3, 1).numpy()
    for index, (sample, image) in enumerate(zip(samples, images, strict=True)):
        boxes = targets[targets[:, 0] == index, 2:]
        assert sample["box_count"] == len(boxes)
        outlines = np.zeros(image.shape[:2], np.uint8)
        for box in boxes.tolist():
            cv2.rectangle(outlines, box[:2], box[2:], 1)
        is_changed = (cv2.imread(sample["path"]) != image).any(2)
        assert np.array_equal(is_changed[30:], outlines[30:])  # Below the legend.


def test_a_second_call_replaces_the_first_calls_files_only(capsys):
    run_browse(capsys, "kestrel-n --size 64 --out samples")
    Path("samples/notes.txt").write_text("keep")
    run_browse(capsys, "kestrel-n --size 64 --out samples --count 1")
    assert sorted(p.name for p in Path("samples").glob("[!.]*")) == ["notes.txt", "sample_0000.png"]


@pytest.mark.parametrize(
    ("name", "suffix", "expected_count"),
    [
        ("two_datasets.py", "", 4 + 3 * 2),
        ("stock_mosaic.py", "", 4),
        ("stock_mosaic.py", "train_dataloader['dataset']['pipeline'] += [PACK]", 4),
    ],
)
def test_the_documented_dataset_configs_give_samples(capsys, name, suffix, expected_count):
    make_visdrone("more", train=2)
    (text,) = (
        t for _, t in blocks(ROOT / "docs/extending.md", "python") if t.startswith(f"# {name}")
    )
    suffix = suffix.replace("PACK", "dict(type='mmdet.PackDetInputs')")
    Path(name).write_text(text.replace("more/data.yaml", "more") + suffix)
    samples = run_browse(capsys, f"{name} --size 160")
    assert len(samples) == expected_count
    assert {cv2.imread(sample["path"]).shape for sample in samples} == {(160, 160, 3)}
    assert sum(sample["box_count"] for sample in samples) > 0
