import json

import pytest

from mmdet_uav.core.errors import UserError
from mmdet_uav.datasets.source import open_data
from tests.builders import make_yolo, write_image, write_rows

BOX = (1, 0.5, 0.25, 0.25, 0.125)
PIXELS = [60, 22.5, 40, 15]
NAMES = "names: [car, bus]\n"


@pytest.mark.parametrize("names", [["car", "bus"], {1: "bus", 0: "car"}])
def test_boxes_polygons_and_backgrounds(tmp_path, names):
    polygon = (0, 0.25, 0.5, 0.5, 0.25, 0.75, 1.0)
    make_yolo(tmp_path, names, train={"a": [BOX, polygon], "b": None, "c": []}, val={"a": [BOX]})
    source = open_data(tmp_path)
    a, b, c = source.split("train")
    assert (source.format, source.classes) == ("yolo", ("car", "bus"))
    assert (a.xywh.tolist(), a.labels.tolist()) == ([PIXELS, [40, 30, 80, 90]], [1, 0])
    assert b.xywh.shape == c.xywh.shape == (0, 4)
    (warning,) = source.read("train").problems
    assert warning.file.endswith("b.jpg") and not warning.fatal


@pytest.mark.parametrize(
    ("images", "files"),
    [
        ("{}/images", {"data.yaml": "train: ../train/images\nval: ../valid/images\ntest: ../test"}),
        ("images/{}", {"a.yml": "path: ../datasets/set\ntrain: images/train\nval: images/valid"}),
        ("images/{}", {"data.yaml": "train: C:\\x\\images\\train\nval: [/content/images/valid]"}),
        (
            "images/{}",
            {
                "data.yaml": "train: train.txt\nval: val.txt\ntest:\ndownload: raise SystemExit",
                "train.txt": "./images/train/a.jpg\r\n\r\n",
                "val.txt": "data/images/valid/a.jpg\n",
            },
        ),
        ("images/{}", {"classes.txt": "car\nbus\n"}),
        ("images/{}", {"classes.txt": "\ncar\r\r\n \nbus\n\n"}),
        ("images/{}", {"data.yaml": "nc: 2"}),
        ("images/{}", {"data.yaml": "path: .\nTrain: images/train\nValidation: images/valid"}),
        ("images/{}", {"data.yaml": "train: images/train/a.jpg\nval: [images/valid/a.jpg]"}),
        ("{}", {"train/_darknet.labels": "car\nbus"}),
        ("{}/images", {"classes.txt": "car\nbus\n"}),
        ("obj_{}_data", {"obj.names": "car\r\nbus"}),
    ],
)
def test_layouts(tmp_path, images, files):
    root = tmp_path / "set"
    for name in ("train", "valid"):
        write_image(root / images.format(name) / "a.jpg")
        write_rows(root / images.format(name).replace("images", "labels") / "a.txt", [BOX], " ")
    for name, text in files.items():
        write_rows(root / name, NAMES + text if name.endswith("ml") else text)
    source = open_data(root)
    assert (source.splits, source.classes) == (("train", "val"), ("car", "bus"))
    (record,) = source.scored()
    assert record.path == root / images.format("valid") / "a.jpg"
    assert record.xywh.tolist() == source.split("train")[0].xywh.tolist() == [PIXELS]


def test_one_split_takes_its_names_from_above(tmp_path):
    make_yolo(tmp_path, ["car", "bus"], train={"a": [BOX]}, val={"b": [BOX]})
    assert [record.name for record in open_data(tmp_path / "images" / "val").scored()] == ["b"]
    (tmp_path / "data.yaml").unlink()
    with pytest.raises(UserError, match=r"Add a data\.yaml, or a classes\.txt"):
        open_data(tmp_path)


def test_names_that_yaml_would_turn_into_other_things(tmp_path):
    file = make_yolo(tmp_path, [], train={"a": [BOX]})
    file.write_text("train: images/train\nnames: [no, 007]")
    assert open_data(file).classes == ("no", "007")


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("2 .5 .5 .1 .1", "class 2 is not a whole number from 0 to 1"),
        ("0 80 60 20 10", "80 is not a fraction"),
        ("0 .5 .5 .1 .1 7.5", "expected .* found 6 numbers"),
        ("car .5 .5 .1 .1", "'car' in column 1"),
    ],
)
def test_bad_rows_name_file_and_line(tmp_path, row, message):
    file = make_yolo(tmp_path, ["car", "bus"], train={"a": f"\n{row}"})
    with pytest.raises(UserError, match=rf"a\.txt:2: {message}"):
        open_data(file).scored()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("train: images/train", "`names`"),
        ("train: images/train\nnames: {1: car, 2: bus}", "numbered 0, 1"),
        (NAMES + "train: images/train\nnc: 3", "`nc` is not 2"),
        (NAMES + "train: images/train\nval: images/val", "images/val, which does not exist"),
        (NAMES + "train: [", "2: not valid YAML"),
        (NAMES + "test: images/test", "no `train` or `val`"),
        ("train: images/train\nnc: 1e12", "`nc` must be a whole number"),
        (NAMES + "path: /mnt/other\ntrain: images/train", "/mnt/other, which does not exist"),
        (NAMES + "path: ../datasets/other\ntrain: images/train", "other, which does not exist"),
    ],
)
def test_bad_settings(tmp_path, text, message):
    file = make_yolo(tmp_path, [], train={"a": [BOX]})
    file.write_text(text)
    with pytest.raises(UserError, match=rf"data\.yaml:.*{message}"):
        open_data(file).scored()


def test_darknets_names_file_and_split_lists(tmp_path):
    for stem in ("a", "b", "c", "val"):  # The last one's labels are no list.
        write_image(tmp_path / f"{stem}.jpg")
        write_rows(tmp_path / f"{stem}.txt", [BOX], " ")
    (tmp_path / "aerial.names").write_text("car\nbus\n")
    (tmp_path / "train.txt").write_text("aerial/a.jpg\naerial/b.jpg\n")
    (tmp_path / "test.txt").write_text("aerial/c.jpg\n")
    source = open_data(tmp_path)
    assert (source.classes, source.splits) == (("car", "bus"), ("train", "test"))
    assert [record.name for record in source.scored()] == ["c"]
    assert {record.name for record in source.split("train")} < {"a", "b"}
    (tmp_path / "coco.names").write_text("person\n")
    with pytest.raises(UserError, match=r"aerial\.names and .*coco\.names"):
        open_data(tmp_path)


def test_class_count_without_names(tmp_path):
    make_yolo(tmp_path, [], train={"a": [BOX]}).unlink()
    (tmp_path / "aerial.yaml").write_text("train: images/train\nnc: 2.0")
    (tmp_path / "model.yaml").write_text("nc: 80")
    assert open_data(tmp_path).classes == ("class_0", "class_1")


@pytest.mark.parametrize("base", ["cwd", "cwd/datasets", "configured", "project"])
def test_relative_path_is_resolved_as_in_ultralytics(tmp_path, monkeypatch, base):
    make_yolo(tmp_path / base / "aerial", ["car", "bus"], train={"expected": [BOX]})
    file = make_yolo(tmp_path / "project", ["car", "bus"], train={"other": [BOX]})
    file.write_text(file.read_text() + "path: aerial")
    settings = json.dumps({"datasets_dir": str(tmp_path / "configured")})
    write_rows(tmp_path / "cwd" / "Ultralytics" / "settings.json", settings)
    monkeypatch.setenv("YOLO_CONFIG_DIR", str(tmp_path / "cwd"))
    monkeypatch.chdir(tmp_path / "cwd")
    assert [record.name for record in open_data(file).scored()] == ["expected"]


def test_image_list_relative_to_the_working_directory(tmp_path, monkeypatch):
    make_yolo(tmp_path / "aerial", ["car", "bus"], train={"a": [BOX]})
    write_rows(tmp_path / "lists" / "all.txt", "aerial/images/train/a.jpg")
    file = write_rows(tmp_path / "lists" / "data.yaml", NAMES + "train: all.txt")
    monkeypatch.chdir(tmp_path)
    assert open_data(file).scored()[0].xywh.tolist() == [PIXELS]


@pytest.mark.parametrize(
    "suffix", [(0.9,), (17,), (-1,), (0.9, -1), (0.9, 0), (0.9, 1), (0.9, 17)], ids=str
)
def test_confidence_and_track_id_columns(tmp_path, suffix):
    file = make_yolo(tmp_path, ["car", "bus"], train={"a": [BOX + suffix]})
    assert open_data(file).scored()[0].xywh.tolist() == [PIXELS]


def test_triangle_at_the_image_edge_is_told_from_a_track_id(tmp_path):
    triangle, edge = (0, 0.1, 0.1, 0.5, 0.1, 0.3, 0.4), (0, 0.25, 0.5, 0.5, 0.25, 0.75, 1)
    file = make_yolo(tmp_path, ["car", "bus"], train={"a": [edge], "b": [triangle]})
    assert open_data(file).scored()[0].xywh.tolist() == [[40, 30, 80, 90]]
    make_yolo(tmp_path, ["car", "bus"], train={"c": [(*BOX, 0.9, 5)]})
    with pytest.raises(UserError, match=r"a\.txt:1: the row is a triangle or a box"):
        open_data(file).scored()


def test_fiftyone_yolov4_layout(tmp_path):
    write_image(tmp_path / "data" / "a.jpg")
    write_rows(tmp_path / "data" / "a.txt", [BOX], " ")
    write_rows(tmp_path / "images.txt", "data/a.jpg")
    write_rows(tmp_path / "obj.names", "car\nbus")
    assert open_data(tmp_path).scored()[0].xywh.tolist() == [PIXELS]
