import json
import os
import shutil
from pathlib import Path

import av
import pytest

from mmdet_uav.cli.main import main
from mmdet_uav.datasets.source import open_data
from tests.builders import make_coco, write_image, write_rows
from tests.inference.models import BrightSpots, canvas, spots  # noqa: F401
from tests.io.test_video import write_video

pytestmark = pytest.mark.usefixtures("spots", "working_directory")
CAR = (40, 30, 20, 10)
STEMS = {"long": "n" * 245, "latin-1": os.fsdecode(b"caf\xe9"), "newline": "a\nb"}


@pytest.fixture
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run_command(*arguments):
    return main(list(map(str, arguments)))


def write_dataset(stem):
    write_image(f"data/images/{stem}.png", boxes=[CAR])
    write_rows(f"data/labels/{stem}.txt", [(1, 50 / 160, 35 / 120, 20 / 160, 10 / 120)], " ")
    write_rows("data/classes.txt", "pedestrian\ncar")


@pytest.mark.parametrize("stem", STEMS.values(), ids=STEMS)
@pytest.mark.parametrize("format", ["json", "csv", "coco", "yolo", "visdrone"])
def test_predict_writes_outputs_for_any_file_name(format, stem):
    write_image(f"in/{stem}.png", boxes=[CAR])
    for _ in range(2):  # The second run reads the first one's manifest.
        assert (
            run_command("predict", "any", "in", "--out", "out", "--format", format, "--draw") == 0
        )
    assert Path(f"out/{stem}.jpg").is_file()
    assert Path(f"out/{stem}.txt").is_file() == (format in ("yolo", "visdrone"))
    for path in Path("out").glob("detections.*"):
        assert "car" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize("stem", STEMS.values(), ids=STEMS)
@pytest.mark.parametrize("format", ["coco", "yolo"])
def test_any_file_name_survives_conversion_and_scoring(format, stem, capsys):
    write_dataset(stem)
    assert run_command("data", "convert", "data", "--to", format, "--out", "converted") == 0
    assert [record.path.stem for record in open_data("converted").scored()] == [stem]
    assert run_command("predict", "any", "data/images", "--out", "out", "--format", format) == 0
    capsys.readouterr()
    assert run_command("eval", "--data", "converted", "--results", "out", "--json") == 0
    assert json.loads(capsys.readouterr().out)["AP"] == pytest.approx(100)


def test_newline_in_a_class_name_keeps_the_class_indices(spots):  # noqa: F811
    spots.card = BrightSpots(("parked\ntruck", "car")).card
    write_image("a.png", boxes=[CAR])
    assert run_command("predict", "any", "a.png", "--out", "out", "--format", "yolo") == 0
    assert Path("out/classes.txt").read_text() == "parked truck\ncar\n"
    shutil.copy("a.png", "out")
    assert open_data("out").scored()[0].xywh[0].tolist() == pytest.approx(CAR, abs=1e-3)


def test_whole_floats_are_image_ids(capsys):
    make_coco("data/a.json", {"a": [(*CAR, 3)]}, {3: "car"})
    write_rows("r.json", json.dumps([dict(image_id=101.0, category_id=3.0, bbox=CAR, score=0.9)]))
    assert run_command("eval", "--data", "data", "--results", "r.json", "--json") == 0
    assert json.loads(capsys.readouterr().out)["AP"] == pytest.approx(100)


def test_predict_reports_true_frame_numbers_after_packet_loss(capsys):
    images = [canvas(160, 120, [(2 * number, 40, 20, 12)]) for number in range(30)]
    write_video("a.ts", images, dropped=range(10, 20))
    assert run_command("predict", "any", "a.ts", "--out", "out", "--draw") == 1
    assert "skip 10 lost frames" in capsys.readouterr().err
    entries = json.loads(Path("out/detections.json").read_text())
    actual = [(entry["frame"], entry["detections"][0]["xyxy"][0]) for entry in entries]
    assert actual == [(number, 2 * number) for number in (*range(10), *range(20, 30))]
    with av.open("out/a.mp4") as container:
        assert container.duration == pytest.approx(av.time_base, rel=0.05)


def test_output_names_stay_within_the_length_limit():
    stem = "n" * 251
    for directory in ("in/a", "in/b"):
        write_image(f"{directory}/{stem}.png", boxes=[CAR])
    write_video(f"in/{STEMS['long']}.mp4", [canvas(160, 120, [CAR])])
    assert (
        run_command("predict", "any", "in", "--out", "out", "--format", "visdrone", "--draw") == 0
    )
    assert len(list(Path("out").glob("n*"))) == 6
