import csv
import json
import struct
import threading
import tracemalloc
import zlib
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np
import pytest
from PIL import Image

from mmdet_uav.cli.main import main
from mmdet_uav.inference import sources
from tests.builders import exif_turn, make_visdrone, write_image
from tests.inference.models import BrightSpots, canvas, spots, trained, write_video  # noqa: F401

pytestmark = pytest.mark.usefixtures("in_tmp_path")
with_spots = pytest.mark.usefixtures("spots")
CAR = (40, 30, 20, 10)


@pytest.fixture
def in_tmp_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def predict(*words, model="any", out="out"):
    return main(["predict", str(model), *map(str, words), "--out", out])


def read(path="out/detections.json"):
    text = Path(path).read_text()
    return json.loads(text) if path.endswith("json") else text


def numbered(count, size=(160, 120)):
    """Each frame shows its number as a car's left edge; every tenth is empty."""
    return (canvas(*size, [(2 * (n % 60), 40, 20, 12)] * (n % 10 != 9)) for n in range(count))


@with_spots
def test_each_format_holds_the_car_in_source_pixels():
    write_image("in/a.png", (320, 240), [CAR])
    write_image("in/b.png")
    for name in ("json", "visdrone", "coco", "yolo", "csv"):
        assert predict("in", "--format", name, out=name) == 0
    score = pytest.approx(0.9)
    car = {"xyxy": [40, 30, 60, 40], "score": score, "class": "car"}
    assert read("json/detections.json") == [
        dict(source="in/a.png", frame=None, width=320, height=240, detections=[car]),
        dict(source="in/b.png", frame=None, width=160, height=120, detections=[]),
    ]
    assert list(map(float, read("visdrone/a.txt").split(","))) == [*CAR, score, 4, -1, -1]
    assert read("coco/results.json") == [
        dict(image_id="a", file_name="a.png", category_id=2, bbox=list(CAR), score=score)
    ]
    shares = [1, 50 / 320, 35 / 240, 20 / 320, 10 / 240, 0.9]
    assert list(map(float, read("yolo/a.txt").split())) == pytest.approx(shares, abs=1e-6)
    assert read("yolo/classes.txt") == "pedestrian\ncar\n"
    assert read("visdrone/b.txt") == read("yolo/b.txt") == ""
    [row] = csv.DictReader(read("csv/detections.csv").splitlines())
    assert (row["source"], row["class"], float(row["x2"])) == ("in/a.png", "car", 60)


@pytest.mark.parametrize("name", ["visdrone", "coco"])
def test_eval_reads_the_results(name, monkeypatch, capsys):
    runtime = BrightSpots(("pedestrian", "people"))
    monkeypatch.setattr("mmdet_uav.inference.detector.open_runtime", lambda *_: runtime)
    make_visdrone("data", None, {"0007": [(*CAR, 1, 2, 0, 0)]})
    assert predict("data", "--format", name) == 0
    assert main(["eval", "--data", "data", "--results", "out", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["per_class"]["people"]["AP50"] == 100


@with_spots
def test_listing_is_sorted_case_blind_and_gives_each_file_its_own_output(tmp_path):
    names = ["in/B.JPG", "in/a.jpg", "in/a.png", "in/a_2.jpg", "in/classes.png", "in/sub/A.png"]
    for count, name in enumerate(names):
        write_image(name, boxes=[(20 * n + 5, 9, 9, 9) for n in range(count)])
    (tmp_path / "in/._a.jpg").write_text("not an image")
    (tmp_path / "in/sub/loop").symlink_to(tmp_path / "in")
    for _ in range(2):  # The second run must not read the first one's drawings.
        assert predict("in", "in/*.png", "--draw", "--format", "yolo", out="in/out") == 0
    stems = ["B", "a", "a_3", "a_2", "classes_2", "A_4"]
    assert [read(f"in/out/{stem}.txt").count("\n") for stem in stems] == list(range(6))
    assert sorted(path.stem for path in tmp_path.glob("in/out/*.jpg")) == sorted(stems)


@with_spots
def test_unreadable_files_are_named_and_the_rest_finish(tmp_path, capsys):
    for name in "abc":
        path = write_image(f"in/{name}.jpg", boxes=[CAR])
    (tmp_path / "in/b.jpg").write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    (tmp_path / "in/empty.png").touch()
    (tmp_path / "in/text.mp4").write_text("not a video")
    huge = bytearray(write_image("in/huge.png").read_bytes())
    huge[16:24] = struct.pack(">II", 90000, 90000)
    huge[29:33] = struct.pack(">I", zlib.crc32(huge[12:29]))
    (tmp_path / "in/huge.png").write_bytes(huge)
    before = {path: path.read_bytes() for path in tmp_path.glob("in/*")}
    assert predict("in", "--draw") == 1
    assert [entry["source"] for entry in read()] == ["in/a.jpg", "in/c.jpg"]
    errors = capsys.readouterr().err
    assert all(text in errors for text in ("b.jpg", "empty.png", "text.mp4", "over the limit"))
    assert before == {path: path.read_bytes() for path in tmp_path.glob("in/*")}


@with_spots
@pytest.mark.parametrize("flags", [[], ["--tile", "64"]])
def test_a_turned_photo_is_reported_and_drawn_upright(flags):
    write_image("a.jpg", (120, 80), [(90, 50, 20, 20)], exif=exif_turn(6), quality=95)
    assert predict("a.jpg", "--draw", *flags) == 0
    [entry] = read()
    assert (entry["width"], entry["height"]) == (80, 120)
    assert [d["xyxy"] for d in entry["detections"]] == [pytest.approx([10, 90, 30, 110], abs=1)]
    drawn = cv2.imread("out/a.jpg").astype(int)
    assert drawn.shape == (120, 80, 3) and drawn[95:105, 15:25].min() > 200
    tint = drawn[95:105, :, 2] - drawn[95:105, :, 0]  # The car's line is yellow.
    assert tint[:, 9:12].max() > 60 > tint[:, 40:].max()


@with_spots
def test_a_two_picture_mpo_is_one_image():
    photo, preview = Image.new("RGB", (160, 120)), Image.new("RGB", (40, 30))
    photo.save("DJI_0007.JPG", "MPO", save_all=True, append_images=[preview])
    assert predict(".") == 0
    assert [(entry["width"], entry["height"]) for entry in read()] == [(160, 120)]


@with_spots
@pytest.mark.parametrize(
    ("words", "out", "cause"),
    [
        (["--draw"], "images", "holds sources"),
        (["--format", "visdrone"], "annotations", "is not a recorded output"),
        ([], "images/0000.jpg", "is a file"),
        (["--track"], "out", "no source is one"),
        (["nothing*.jpg"], "out", "matches no image"),
    ],
)
def test_mistakes_change_nothing(words, out, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(make_visdrone(tmp_path, None, 1) / "VisDrone2019-DET-val")
    before = {path: path.is_dir() or path.read_bytes() for path in tmp_path.rglob("*")}
    assert predict("images", *words, out=out) == 2
    assert cause in capsys.readouterr().err
    assert before == {path: path.is_dir() or path.read_bytes() for path in tmp_path.rglob("*")}


def test_names_stay_text_in_a_csv_and_foreign_classes_are_no_visdrone(monkeypatch, capsys):
    runtime = BrightSpots(("a", '=1+2,"x"'))
    monkeypatch.setattr("mmdet_uav.inference.detector.open_runtime", lambda *_: runtime)
    write_image("@SUM(1).png", boxes=[CAR])
    assert predict("@SUM(1).png", "--format", "csv") == 0
    [row] = csv.DictReader(read("out/detections.csv").splitlines())
    assert (row["source"], row["class"]) == ("'@SUM(1).png", '\'=1+2,"x"')
    assert predict("@SUM(1).png", "--format", "visdrone") == 2
    assert "no class 'a'" in capsys.readouterr().err


@with_spots
def test_every_frame_comes_in_order_and_is_drawn_at_the_sources_rate():
    write_video("a.mp4", numbered(37))
    write_video("b.avi", numbered(3, (161, 121)), Fraction(10), "mpeg4")
    assert predict("a.mp4", "b.avi", "--batch", "4", "--draw") == 0
    assert [entry["frame"] for entry in read()] == [*range(37), *range(3)]
    lefts = [[d["xyxy"][0] for d in entry["detections"]] for entry in read()[:37]]
    assert lefts == [[2 * n] * (n % 10 != 9) for n in range(37)]
    for name, count, rate, width in (("a", 37, 29.97, 160), ("b", 3, 10, 161)):
        video = cv2.VideoCapture(f"out/{name}.mp4")
        assert video.get(cv2.CAP_PROP_FPS) == pytest.approx(rate, abs=0.001)
        assert sum(1 for _ in iter(video.grab, False)) == count
        assert video.get(cv2.CAP_PROP_FRAME_WIDTH) == width


@with_spots
@pytest.mark.parametrize(
    ("name", "options"),
    [("a.mp4", dict(movflags="faststart")), ("a.mkv", {}), ("a.avi", dict(codec="mpeg4"))],
)
def test_a_video_that_ends_early_says_how_many_frames_were_read(name, options, tmp_path, capsys):
    noise = np.random.default_rng(0).integers(0, 99, (37, 120, 160, 3), np.uint8)
    path = write_video(tmp_path / name, noise, **options)
    assert predict(name) == 0 and len(read()) == 37
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert predict(name, "--draw") == 1
    assert 5 < len(read()) < 30
    assert f"{len(read())} frames were read" in capsys.readouterr().err
    with av.open("out/a.mp4") as drawn:
        assert drawn.streams.video[0].frames == len(read())


@with_spots
def test_a_turned_video_is_upright_as_in_opencv(tmp_path):
    content = bytearray(write_video(tmp_path / "a.mp4", [canvas(160, 120, [CAR])]).read_bytes())
    matrix = content.index(b"tkhd") + 44
    content[matrix : matrix + 20] = struct.pack(">5i", 0, 1 << 16, 0, -1 << 16, 0)
    (tmp_path / "a.mp4").write_bytes(content)
    assert predict("a.mp4") == 0
    shown = cv2.VideoCapture("a.mp4").read()[1]
    assert shown.shape[:2] == (160, 120)
    assert read()[0]["detections"][0]["xyxy"] == BrightSpots()([shown])[0][0][0].tolist()


@with_spots
def test_ids_last_through_fast_motion_and_a_gap():
    def frame(n):
        return canvas(160, 120, [(140 - 2 * n, 80, 10, 10)] + [(8 * n, 20, 8, 8)] * (n != 9))

    write_video("a.mp4", map(frame, range(16)))
    assert predict("a.mp4", "--track", "--draw") == 0
    ids = {20: [], 80: []}
    for entry in read()[1:]:
        for found in entry["detections"]:
            ids[found["xyxy"][1]].append(found["track_id"])
    assert sorted(ids.values(), key=len) in ([[0] * 14, [1] * 15], [[1] * 14, [0] * 15])
    assert predict("a.mp4", "--track", "--format", "visdrone") == 0
    assert {row[:5] for row in read("out/a.txt").splitlines()[-2:]} == {"16,0,", "16,1,"}
    assert predict("a.mp4", "--format", "yolo") == 0
    assert read("out/a/000009.txt").count("\n") == 1


@with_spots
def test_memory_does_not_grow_with_the_frames():
    peaks = []
    for count in (10, 100, 1000):
        write_video("a.avi", numbered(count), codec="mpeg4")
        tracemalloc.start()
        assert predict("a.avi") == 0
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < peaks[1] + 300_000  # 900 more results would take twice that.


def test_the_next_image_is_decoded_while_this_one_is_in_use(monkeypatch, tmp_path):
    started = threading.Semaphore(0)
    monkeypatch.setattr(sources, "core_count", lambda: 2)  # More cores decode further ahead.
    monkeypatch.setattr(sources, "read_image", lambda _: started.release() or canvas(4, 4))
    batches = sources.read_batches([sources.Source(write_image(tmp_path / "a.jpg"), "a")] * 9, 1)
    next(batches)
    assert started.acquire(timeout=60) and started.acquire(timeout=60)
    assert not started.acquire(blocking=False)


@pytest.mark.parametrize(
    ("model", "flags", "extra"),
    [
        ("run", [], ["--runtime", "torch"]),
        pytest.param("run", ["--runtime", "onnx"], [], marks=pytest.mark.onnxruntime),
        ("model.onnx", ["--tile", "64", "--size", "64", "--max-det", "500"], []),
    ],
)
def test_test_and_predict_give_the_same_boxes(model, flags, extra, trained, capsys):  # noqa: F811
    data, flags = trained / "scenes", [*flags, "--device", "cpu"]
    words = ["--data", str(data), "--results", "tested", "--show-dir", "drawn", "--json"]
    assert main(["test", str(trained / model), *words, *flags]) == 0
    assert json.loads(capsys.readouterr().out)["AP50"] > 30
    assert cv2.imread("drawn/val_000.jpg").shape == (128, 128, 3)
    words = [data / "images/val", "--format", "coco", "--conf", "0.01", *flags, *extra]
    assert predict(*words, model=trained / model) == 0
    tested, predicted = (
        [e for e in read(f"{folder}/results.json") if e["score"] > 0.05 or not extra]
        for folder in ("tested", "out")
    )
    assert len(tested) == len(predicted) > 8
    for one, other in zip(tested, predicted, strict=True):
        assert (one["file_name"], one["category_id"]) == (other["file_name"], other["category_id"])
        assert one["bbox"] == pytest.approx(other["bbox"], abs=0.01)
        assert one["score"] == pytest.approx(other["score"], abs=1e-5)
