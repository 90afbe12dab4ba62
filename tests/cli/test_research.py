"""`report`, `features` and `table`."""

import base64
import csv
import json
import re
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import cv2
import numpy as np
import pytest

from mmdet_uav.analysis.comparison import paper_tables
from mmdet_uav.analysis.features import heat_map
from mmdet_uav.apis import table as table_module
from mmdet_uav.apis.configs import find_config
from mmdet_uav.apis.train import train
from mmdet_uav.cli.main import main
from tests.builders import make_ucas_aod, make_yolo
from tests.inference.models import trained  # noqa: F401

NAMES = ["<script>alert(1)</script>", "_$\\frac{$ 汽车"]


def run(capsys, *words):
    assert main([*map(str, words), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(Path(path).read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for key, value in attrs if key in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def test_a_report_holds_every_plot_and_the_scores_of_a_test(trained, tmp_path, capsys):  # noqa: F811
    models = trained / "run", trained / "model.onnx"
    data = ["--data", trained / "scenes"]
    result = run(capsys, "report", *models, *data, "--out", tmp_path)
    scores = run(capsys, "test", models[0], *data)
    assert [row["AP50"] for row in result["models"]] == pytest.approx([scores["AP50"]] * 2, abs=0.5)
    plots = {"training_curves", "trade_offs", "ap_by_size", "hit_confidence", "labels_1"}
    plots |= {f"{name}_{n}" for name in ("precision_recall", "confusion") for n in (1, 2)}
    assert {path.stem for path in tmp_path.glob("*.png")} == plots
    page = Page(result["page"])
    assert all(link.startswith(("data:", "#")) for link in page.links)
    pictures = sum(link.startswith("data:") for link in page.links)
    assert pictures == len(plots) + len(list(tmp_path.glob("worst_*.jpg")))


def test_names_stay_text_and_a_run_finds_its_own_data(tmp_path, capsys):
    rows = {f"<b>{n}": [(0, 0.3, 0.3, 0.2, 0.2), (1, 0.7, 0.7, 0.2, 0.2)] for n in range(2)}
    data, folder = make_yolo(tmp_path / "data", NAMES, train=rows, val=rows), tmp_path / "<i>$x^$"
    train("kestrel_n_visdrone", data=data, work_dir=folder, epochs=1, size=64)
    page = Page(run(capsys, "report", folder, "--out", tmp_path / "out")["page"])
    assert not page.tags & {"script", "b", "i"}
    assert all(name in page.text for name in (*NAMES, folder.name, "<b>0"))
    drawn = [base64.b64decode(link.partition(",")[2]) for link in page.links if "svg+xml" in link]
    words = {text for svg in drawn for text in ElementTree.fromstring(svg).itertext()}
    assert words >= {*NAMES, folder.name}

    (tmp_path / "index.html").write_text("Mine")
    assert main(["report", str(folder), "--out", str(tmp_path)]) == 2
    assert (tmp_path / "index.html").read_text() == "Mine"
    data.parent.rename(tmp_path / "moved")
    assert main(["report", str(folder), "--out", str(tmp_path / "out")]) == 2
    assert "--data" in capsys.readouterr().err


def test_features_draws_the_layers_in_the_order_that_they_run(trained, tmp_path, capsys):  # noqa: F811
    words = ["features", trained / "run", next(trained.rglob("val_000.jpg")), "--out", tmp_path]
    layers = run(capsys, *words)["layers"]
    strides = [layer["stride"] for layer in layers if layer["name"].startswith("backbone")]
    assert strides == sorted(strides) and strides[-1] == 32 and layers[-1]["stride"] == 8
    assert all(cv2.imread(layer[kind]).std() > 5 for layer in layers for kind in ("maps", "heat"))
    [layer] = run(capsys, *words, "--layers", "bbox_head.towers.1")["layers"]
    assert layer["stride"] == 16
    for name, message in (("neck.merge.0", "Did you mean 'neck.merges.0'"), ("neck", "no single")):
        assert main([*map(str, words), "--layers", name]) == 2
        assert message in capsys.readouterr().err


def test_a_heat_map_is_hottest_where_the_features_stand_out():
    maps = np.full((3, 10, 20), 5, np.float32)
    maps[1, 2, 15] = 0
    heat = heat_map(maps, np.zeros((80, 160, 3), np.uint8)).sum(2)
    assert np.array(np.unravel_index(heat.argmax(), heat.shape)) // 8 == pytest.approx([2, 15])


def test_a_table_resumes_and_keeps_the_papers_figures_apart(tmp_path, capsys, monkeypatch):
    (mine := tmp_path / "=mine.py").write_text(
        "_base_ = 'mmdet_uav::kestrel/kestrel_n_visdrone.py'"
    )
    out, data = tmp_path / "out", make_ucas_aod(tmp_path / "data")
    words = ["table", mine, "yolov5_v50_n_ucas_aod", "--data", data, "--out", out]
    words += ["--size", 64, "--epochs", 1, "--seeds", 0, 1]
    started = []

    def interrupted_once(config, **keywords):
        started.append(keywords["work_dir"].name)
        if len(started) == 2:
            raise KeyboardInterrupt
        return train(config, **keywords)

    monkeypatch.setattr(table_module, "train", interrupted_once)
    monkeypatch.setattr("mmdet_uav.inference.loading.installed", lambda *_: False)  # No tracing.
    assert main(list(map(str, words))) == 130
    assert "Runs still to do: 3" in (out / "table.md").read_text()
    result = run(capsys, *words)
    assert len(started) == 5 and started.count("=mine_seed0") == 1
    ours, theirs = result["rows"]
    assert result["protocol"] == "voc" and ours["paper_AP50"] is None and ours["seeds"] == 2
    assert (theirs["name"], theirs["paper_AP50"], theirs["params"]) == ("YOLOv5n", 91.36, 1_776_991)
    assert re.search(
        r"\| YOLOv5n \| 1 \| 64 \| 1.78 .* ± .* 91.4 \|", (out / "table.md").read_text()
    )
    assert list(csv.reader((out / "table.csv").read_text().splitlines()))[1][0] == "'=mine"

    assert main([*map(str, words), "--epochs", "2"]) == 2
    assert "other settings (`epochs`)" in capsys.readouterr().err
    assert main(["table", "gcl-ablation", "--out", str(out)]) == 2
    assert "Did you mean 'gcl-ablations'" in capsys.readouterr().err


def test_every_row_of_a_paper_names_a_shipped_config():
    configs = {row.config for table in paper_tables().values() for row in table.rows} - {None}
    assert len({find_config(name) for name in configs}) == len(configs) > 35
