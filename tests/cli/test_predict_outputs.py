"""`predict` never replaces a user's file, and never loses a finished result."""

import csv
import signal
from pathlib import Path

import av
import pytest

from mmdet_uav.inference import detector, result_stream, sources, writers
from tests.builders import write_image
from tests.cli.test_predict import CAR, in_tmp_path, numbered, predict, read  # noqa: F401
from tests.inference.models import BrightSpots, spots, write_video  # noqa: F401

pytestmark = pytest.mark.usefixtures("in_tmp_path", "spots")


def read_tree(root="."):
    return {path: path.is_dir() or path.read_bytes() for path in Path(root).rglob("*")}


def list_names(directory="out"):
    return sorted(path.name for path in Path(directory).glob("[!.]*"))


def call_before_batch(monkeypatch, batch_index, function):
    original, indices = detector.Detector.detect, iter(range(1000))

    def detect(self, *args, **kwargs):
        if next(indices) == batch_index:
            function()
        return original(self, *args, **kwargs)

    monkeypatch.setattr(detector.Detector, "detect", detect)


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("a.jpg", "--draw"),
        ("b.mp4", "--draw"),
        ("detections.json", ""),
        ("results.json", "--format coco"),
        ("detections.csv", "--format csv"),
        ("b.txt", "--format visdrone"),
        ("classes.txt", "--format yolo"),
        ("a.txt", "--format yolo"),
        ("b/000001.txt", "--format yolo"),
        ("b", "--format yolo"),
    ],
)
def test_user_file_stops_the_run_before_any_change(name, flags, capsys):
    write_image("in/a.png")
    write_video("in/b.mp4", numbered(2))
    (path := Path("out", name)).parent.mkdir(parents=True)
    path.write_text("user data")
    before = read_tree()
    assert predict("in", *flags.split()) == 2
    assert f"{path} is not a recorded output" in capsys.readouterr().err
    assert read_tree() == before


def test_corrected_label_is_not_replaced(capsys):
    write_image("a.png", boxes=[CAR])
    assert predict("a.png", "--format", "yolo") == 0
    Path("out/a.txt").write_text("corrected")
    assert predict("a.png", "--format", "yolo") == 2
    assert "a.txt was edited" in capsys.readouterr().err and read("out/a.txt") == "corrected"


def test_originals_in_the_output_directory_are_sources_and_are_kept():
    for name in ("photos/a.jpg", "photos/day2/a.jpg"):
        write_image(name, boxes=[CAR])
    before = read_tree()
    assert predict("photos", "--draw", out="photos/day2") == 2 and read_tree() == before
    assert predict("photos", out="photos/day2") == 0
    assert len(read("photos/day2/detections.json")) == 2


@pytest.mark.parametrize("arguments", [["**/*.jpg"], ["."], ["a.jpg", "out/a.jpg"]])
def test_own_drawings_are_not_sources(arguments):
    write_image("a.jpg")
    assert predict("a.jpg", "--draw") == predict(*arguments, "--draw") == 0
    assert [entry["source"] for entry in read()] == ["a.jpg"]


def test_shorter_video_removes_its_stale_frames_and_no_other_results():
    write_image("b.png")
    assert predict("b.png", "--format", "yolo") == 0
    for frame_count in (5, 2):
        write_video("a.mp4", numbered(frame_count))
        assert predict("a.mp4", "--format", "yolo") == 0
    assert list_names("out/a") == ["000000.txt", "000001.txt"]
    assert list_names() == ["a", "b.txt", "classes.txt"]


@pytest.mark.parametrize("format", ["json", "csv", "yolo"])
def test_unreadable_input_keeps_the_earlier_results(format):
    write_image("a.jpg", boxes=[CAR])
    assert predict("a.jpg", "--format", format, "--draw") == 0
    before = read_tree("out")
    Path("a.jpg").write_text("damaged")
    assert predict("a.jpg", "--format", format, "--draw") == 1
    assert read_tree("out") == before


@pytest.mark.parametrize("signal_number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("format", ["json", "coco", "csv", "visdrone", "yolo"])
def test_interruption_keeps_finished_frames(format, signal_number, monkeypatch):
    write_video("a.mp4", numbered(8))
    call_before_batch(monkeypatch, 3, lambda: signal.raise_signal(signal_number))
    previous_handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        assert predict("a.mp4", "--batch", "1", "--draw", "--format", format) == 130
    finally:
        signal.signal(signal.SIGINT, previous_handler)
    read_rows = {
        "json": read,
        "coco": lambda: read("out/results.json"),
        "csv": lambda: list(csv.DictReader(read("out/detections.csv").splitlines())),
        "visdrone": lambda: read("out/a.txt").splitlines(),
        "yolo": lambda: list_names("out/a"),
    }[format]
    assert len(read_rows()) == 3
    with av.open("out/a.mp4") as drawing:
        assert len(list(drawing.decode())) == 3
    assert not list(Path("out").glob(".*tmp*"))


def test_interrupted_rerun_keeps_the_complete_results(monkeypatch, capsys):
    def interrupt():
        raise KeyboardInterrupt

    write_video("a.mp4", numbered(8))
    arguments = ["a.mp4", "--batch", "1", "--draw"]
    assert predict(*arguments) == 0
    call_before_batch(monkeypatch, 3, interrupt)
    assert predict(*arguments) == 130
    assert (len(read()), len(read("out/detections.partial.json"))) == (8, 3)
    assert "a.partial.mp4" in capsys.readouterr().err
    assert predict(*arguments) == 0
    assert list_names() == ["a.mp4", "detections.json"]


def test_snapshot_on_disk_is_valid_at_any_time(monkeypatch):
    write_video("a.mp4", numbered(8))
    snapshots = []
    monkeypatch.setattr(result_stream, "SNAPSHOT_SECONDS", -1)
    monkeypatch.setattr(result_stream, "SNAPSHOT_TIME_RATIO", 0)
    call_before_batch(monkeypatch, 5, lambda: snapshots.append(read("out/detections.partial.json")))
    assert predict("a.mp4", "--batch", "1") == 0
    assert snapshots == [read()[:5]] and list_names() == ["detections.json"]


@pytest.mark.parametrize("stage", ["decode", "detect", "draw"])
def test_any_error_in_one_source_spares_the_others(stage, monkeypatch, capsys):
    def fail_if(predicate, function):
        def wrapper(*args):
            if predicate(*args):
                raise ArithmeticError("injected")
            return function(*args)

        return wrapper

    for name, size in (("a", (160, 120)), ("b", (160, 60)), ("c", (160, 120))):
        write_image(f"in/{name}.png", size, [CAR])
    if stage == "decode":
        read_image = fail_if(lambda path, *_: path.stem == "b", sources.read_image)
        monkeypatch.setattr(sources, "read_image", read_image)
    elif stage == "detect":
        run = fail_if(lambda self, images, *_: len(images[0]) < 100, BrightSpots.__call__)
        monkeypatch.setattr(BrightSpots, "__call__", run)
    else:
        write = fail_if(lambda _, image: len(image) < 100, writers.write_image)
        monkeypatch.setattr(writers, "write_image", write)
    assert predict("in", "--draw") == 1
    assert "b.png: ArithmeticError: injected" in capsys.readouterr().err
    assert list_names() == ["a.jpg", "c.jpg", "detections.json"]
    assert len(read()) == (3 if stage == "draw" else 2)


def test_unsupported_color_matrix_and_oversized_drawing_are_named(capsys):
    write_image("in/a.png", (66_000, 8))
    with av.open("in/b.mp4", "w") as container:
        stream = container.add_stream("libx264", 10, {"x264-params": "colormatrix=YCgCo"})
        container.mux(stream.encode(av.VideoFrame(64, 64)))
        container.mux(stream.encode())
    write_image("in/c.png", boxes=[CAR])
    assert predict("in", "--draw", "--tile", "0") == 1
    assert [entry["source"] for entry in read()] == ["in/a.png", "in/c.png"]
    errors = capsys.readouterr().err
    assert "a.png: the drawing is over JPEG's limit" in errors and "Images and frames: 2" in errors
    assert "b.mp4: its frames (yuv420p, color matrix 8) cannot be converted" in errors
