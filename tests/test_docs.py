"""Runs the commands and examples of the README and the manual, page by page, on tiny data."""

import json
import re
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from mmdet_uav.analysis import comparison
from mmdet_uav.apis.configs import load_config
from tests.builders import make_visdrone, make_yolo, write_image
from tests.inference.models import canvas, write_video
from tests.manual import ROOT, blocks, run_command, split

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# `.ci/run` installs and runs pytest, the demo has its own test, and benchmarks are never tests.
ELSEWHERE = ("pip ", "pytest", "mmdet-uav demo", "python tools/")


@pytest.fixture
def users_folder(tmp_path, monkeypatch):
    """All that the pages take the reader to have."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "argv", list(sys.argv))
    make_visdrone("data/visdrone", 4, 2, test_dev=1)
    rows = {name: [(0, 0.3, 0.3, 0.2, 0.1), (1, 0.6, 0.7, 0.1, 0.2)] for name in "abcde"}
    make_yolo(tmp_path / "harbour", ["boat", "buoy"], train=rows, val=rows)
    for name in ("photo.jpg", "street.jpg", "photos/a.jpg", "more/day/b.JPG"):
        write_image(name)
    write_video("flight.mp4", [canvas(96, 64)] * 2)
    Path("my_results").mkdir()
    for name in ("0000", "0001"):
        Path(f"my_results/{name}.txt").write_text("10,20,30,16,0.9,4,-1,-1\n")
    found = [dict(image_id="0000", category_id=4, bbox=[10, 20, 30, 16], score=0.9)]
    Path("their_results.json").write_text(json.dumps(found))
    shutil.copy(ROOT / "projects/weighted_neck/weighted_fpn.py", tmp_path)
    tables = {k: t._replace(rows=t.rows[:1]) for k, t in comparison.paper_tables().items()}
    monkeypatch.setattr("mmdet_uav.apis.table.paper_tables", lambda: tables)


def on_a_small_budget(words):
    if "run" in words[:2]:
        return [*words, "--cfg-options", "train_cfg.max_epochs=1", "input_size=64"]
    if "train" in words or "table" in words:
        return [*words, "--epochs", "1", "--size", "64", *["--seeds", "0"] * ("table" in words)]
    return words


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_run_and_its_links_lead_somewhere(page, users_folder):
    for language, text in blocks(page, "sh", "python"):
        if name := re.match(r"# (\w+\.py)", text):
            Path(name[1]).write_text(text)
            load_config(name[1])
        elif language == "python":
            if "onnxruntime" not in text or find_spec("onnxruntime"):  # Not on Python 3.15.
                exec(text, {})
        elif "pip install --no-deps" not in text:
            for words in split(text):
                if not " ".join(words).startswith(ELSEWHERE):
                    expanded = (sorted(Path().glob(w)) if "/*_" in w else [w] for w in words)
                    run_command(on_a_small_budget([str(w) for part in expanded for w in part]))

    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            titles = re.findall(r"(?m)^#+ (.*)", linked.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]
