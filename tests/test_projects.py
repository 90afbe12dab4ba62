"""Other people's configs: the worked examples, and our parts under upstream's own scripts."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import torch
from mmengine.registry import MODELS
from mmengine.structures import InstanceData

from mmdet_uav.apis.configs import load_config
from mmdet_uav.cli.main import main
from mmdet_uav.models.preprocessor import blank_samples
from tests.builders import make_coco, make_visdrone
from tests.manual import ROOT, commands, run_command


def copy(project, tmp_path, monkeypatch):
    folder = shutil.copytree(ROOT / "projects" / project, tmp_path / "projects" / project)
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", list(sys.path))
    return commands(folder / "README.md")


def test_own_data_is_learnt_from_the_zoos_weights(tmp_path, monkeypatch, capsys):
    for words in copy("own_data", tmp_path, monkeypatch):
        run_command(words)
    assert "Classes kept: bus, car" in capsys.readouterr().err
    meta = torch.load("run/best.pth", weights_only=True)["meta"]
    assert meta["dataset_meta"]["classes"] == ("bus", "car") and meta["input_size"] == 160
    assert meta["scores"]["AP50"] > 50
    assert len(list(Path("found").glob("*.jpg"))) == 16


def test_a_new_neck_trains_beside_its_ablation(tmp_path, monkeypatch):
    make_visdrone(tmp_path / "data/visdrone")
    table, report = copy("weighted_neck", tmp_path, monkeypatch)
    run_command([*table, "--epochs", "2", "--size", "64", "--seeds", "0"])
    run_command(report)
    rows = json.loads(Path("ablation/table.json").read_text())["rows"]
    assert [row["name"] for row in rows] == ["weighted", "fixed"]
    for name, learnt in (("weighted", True), ("fixed", False)):
        state = torch.load(f"ablation/{name}_seed0/best.pth", weights_only=True)["state_dict"]
        assert state["neck.shares.0"].any() == learnt


STOCK = """
_base_ = "mmyolo::yolov5/yolov5_n-v61_syncbn_fast_8xb16-300e_coco.py"
custom_imports = dict(imports=["mmdet_uav.registry"])
model = dict(
    backbone=dict(type="GhostCSPDarknet", last_channels=1024, out_indices=(2, 3, 4)),
    bbox_head=dict(loss_bbox=dict(type="FocalEIoULoss", iou_mode="eiou")),
)
train_dataloader = dict(batch_size=2, num_workers=0, persistent_workers=False, dataset=dict(
    data_root=".", ann_file="data/train.json", data_prefix=dict(img="data"),
    pipeline=[
        dict(type="LoadImageFromFile"), dict(type="LoadAnnotations", with_bbox=True),
        dict(type="LetterResize", scale=(64, 64)), dict(type="mmdet.PackDetInputs"),
    ],
))
train_cfg = dict(max_epochs=1)
val_dataloader = dict(num_workers=0, persistent_workers=False, dataset=dict(
    data_root=".", ann_file="data/train.json", data_prefix=dict(img="data")))
val_evaluator = dict(ann_file="data/train.json")
default_hooks = dict(checkpoint=dict(interval=1, save_best=None))
"""


def test_our_parts_train_in_a_stock_config_under_mmyolos_script(tmp_path):
    images = {name: [(10, 20, 60, 50, 1)] for name in "ab"}
    make_coco(tmp_path / "data/train.json", images, {1: "person"})
    (tmp_path / "stock.py").write_text(STOCK)
    command = [sys.executable, "-m", "mmdet_uav", "run", "mmyolo::train.py", "stock.py"]
    done = subprocess.run([*command, "--work-dir", "run"], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    assert b"cheap.conv.weight" in (tmp_path / "run/epoch_1.pth").read_bytes()


def test_our_backbone_learns_in_a_stock_mmdetection_model(tmp_path):
    (tmp_path / "stock.py").write_text(
        "_base_ = 'mmdet::retinanet/retinanet_r18_fpn_1x_coco.py'\n"
        "custom_imports = dict(imports=['mmdet_uav.registry'])\n"
        "model = dict(neck=dict(in_channels=[16, 24, 32], start_level=0), backbone=dict(\n"
        "    _delete_=True, type='KestrelNet', widths=[8, 8, 16, 24, 32], blocks=[1] * 5))"
    )
    model = MODELS.build(load_config(tmp_path / "stock.py").model)
    images = torch.rand(1, 3, 64, 64)
    [sample] = blank_samples(images)
    box = dict(bboxes=torch.tensor([[8.0, 8, 44, 40]]), labels=torch.tensor([3]))
    sample.gt_instances = InstanceData(**box)
    model.parse_losses(model(images, [sample], "loss"))[0].backward()
    assert model.backbone.stages[0][0].conv.weight.grad.any()


def test_a_missing_script_or_import_is_named(tmp_path, capsys):
    assert main(["run", "mmyolo::trian.py"]) == 2
    assert "trian.py does not exist" in capsys.readouterr().err
    (tmp_path / "mine.py").write_text("custom_imports = dict(imports=['no_such_neck'])")
    assert main(["info", str(tmp_path / "mine.py")]) == 2
    message = capsys.readouterr().err
    assert "no_such_neck" in message and len(message) < 400
