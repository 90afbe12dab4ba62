import json
import shutil

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from mmdet_uav.apis.data import convert_data
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.records import Kind
from mmdet_uav.datasets.source import open_data
from mmdet_uav.utils.outputs import MANIFEST
from tests.builders import (
    exif_turn,
    make_coco,
    make_ucas_aod,
    make_visdrone,
    make_yolo,
    write_image,
    write_rows,
)

EVERY_CATEGORY = [(10 * c, 6, 8, 12, int(0 < c < 11), c, 0, 0) for c in range(12)]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name[0] != ".")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_visdrone_to_coco(tmp_path):
    root, out = make_visdrone(tmp_path / "set", val={"a": EVERY_CATEGORY}), tmp_path / "out"
    counts = convert_data(root, "coco", out)["splits"]["val"]
    assert (counts["boxes"], counts["ignored_regions"], counts["others"]) == (10, 1, 1)
    data = json.loads((out / "annotations" / "instances_val.json").read_text())
    names = {category["id"]: category["name"] for category in data["categories"]}
    assert (len(names), names[1], names[4], names[10]) == (10, "pedestrian", "car", "motor")
    assert data["images"] == [{"id": 1, "file_name": "a.jpg", "width": 160, "height": 120}]
    rows = [
        (entry["iscrowd"], entry["category_id"], entry["bbox"]) for entry in data["annotations"]
    ]
    assert rows[:10] == [(1, c, [0, 6, 8, 12]) for c in range(1, 11)]
    assert rows[10:] == [(0, c, [10 * c, 6, 8, 12]) for c in range(1, 11)]


def test_yolo_rows_are_clipped_and_losses_are_told(tmp_path, capsys):
    rows = [(140, 30, 40, 60, 1, 4, 0, 0), (0, 0, 9, 9, 0, 0, 0, 0)]
    convert_data(make_visdrone(tmp_path / "set", val={"a": rows}), "yolo", tmp_path / "out")
    assert np.loadtxt(tmp_path / "out/labels/val/a.txt").tolist() == [3, 0.9375, 0.5, 0.125, 0.5]
    assert "Not written: ignored regions: 1." in capsys.readouterr().err


row = st.tuples(
    *(st.integers(-10, 170), st.integers(-10, 130), st.integers(0, 60), st.integers(0, 60)),
    *(st.sampled_from([1, 1, 0]), st.integers(0, 11), st.just(0), st.just(0)),
)


@settings(max_examples=20)
@given(st.lists(st.lists(row, max_size=8), min_size=1, max_size=3))
def test_conversions_round_trip(tmp_path_factory, images):
    folder = tmp_path_factory.mktemp("trip")
    root = make_visdrone(folder / "set", train=1, val=dict(enumerate(images)))
    convert_data(root, "coco", folder / "coco")
    convert_data(folder / "coco", "yolo", folder / "yolo")
    sources = [open_data(folder / name) for name in ("set", "coco", "yolo")]
    assert len({source.classes for source in sources}) == 1
    assert sources[0].coco_ids(sources[0].scored()) == sources[1].coco_ids(sources[1].scored())
    for first, coco, yolo in zip(*(source.scored() for source in sources), strict=True):
        for kind in (Kind.TARGET, Kind.CROWD, Kind.REGION):
            assert [a.tolist() for a in coco.boxes(kind)] == [a.tolist() for a in first.boxes(kind)]
        xyxy, labels = first.boxes(Kind.TARGET)
        assert np.allclose(yolo.boxes(Kind.TARGET)[0], xyxy.clip(0, (160, 120) * 2), atol=1e-5)
        assert yolo.labels.tolist() == labels.tolist()


@pytest.mark.parametrize("to", ["coco", "yolo"])
def test_converting_again_doubles_and_destroys_nothing(tmp_path, to):
    root, out = make_ucas_aod(tmp_path / "set"), tmp_path / "out"
    before = contents(root)
    convert_data(root, to, out)
    write_rows(out / "notes.txt", "mine")
    once = contents(out)
    convert_data(root, to, out)
    assert contents(out) == once and contents(root) == before
    assert sum(name.endswith(".png") for name in once) == 8  # CAR and PLANE share file names
    shutil.rmtree(root / "CAR")
    convert_data(root, to, out)
    assert "notes.txt" in contents(out) and not any("CAR" in name for name in contents(out))


def test_other_files_are_never_overwritten(tmp_path):
    root, out = make_visdrone(tmp_path / "set"), tmp_path / "out"
    convert_data(root, "yolo", out)
    for data, to, folder in [(root, "yolo", root), (root, "coco", out), (out, "yolo", out)]:
        with pytest.raises(UserError, match="Choose an empty folder"):
            convert_data(data, to, folder)
    label = write_rows(out / "labels" / "val" / "0000.txt", "corrected")
    with pytest.raises(UserError, match=r"0000\.txt was edited"):
        convert_data(root, "yolo", out)
    assert label.read_text() == "corrected"


def test_output_may_not_lie_among_yolo_images(tmp_path):
    file = make_yolo(tmp_path, ["car"], train={"a": []})
    with pytest.raises(UserError, match="would double them"):
        convert_data(file, "coco", tmp_path / "images" / "train" / "out")


def test_file_names_cannot_leave_the_output(tmp_path):
    file = make_coco(tmp_path / "set" / "train.json", {"../a": [], "a": []}, {1: "car"})
    convert_data(file, "yolo", tmp_path / "out")
    images = [name for name in contents(tmp_path / "out") if name.endswith(".jpg")]
    assert sorted(images) == ["images/train/a.jpg", "images/train/a_2.jpg"]


def test_turned_and_two_picture_images(tmp_path):
    folder = make_visdrone(tmp_path / "set", val={"a": ""}) / "VisDrone2019-DET-val"
    write_image(folder / "images" / "a.jpg", (120, 80), exif=exif_turn(6))
    more = dict(format="MPO", save_all=True, append_images=[Image.new("RGB", (40, 30))])
    write_image(folder / "images" / "DJI_0007.JPG", **more)
    write_rows(folder / "annotations" / "DJI_0007.txt", "")
    convert_data(folder, "coco", tmp_path / "out")
    sizes = [(r.path.name, r.width, r.height) for r in open_data(tmp_path / "out").scored()]
    assert sizes == [("DJI_0007.JPG", 160, 120), ("a.jpg", 80, 120)]


def test_manifest_of_the_first_release_is_migrated(tmp_path):
    root, out = make_visdrone(tmp_path / "set"), tmp_path / "out"
    convert_data(root, "yolo", out)
    (out / MANIFEST).unlink()
    write_rows(out / "labels/val/removed.txt", "")
    stats = {name: (out / name).stat() for name in contents(out)}
    files = [(name, f"{stat.st_size}:{stat.st_mtime_ns}") for name, stat in stats.items()]
    job = {"source": str(root.resolve()), "format": "yolo"}
    (out / ".converted.json").write_text(json.dumps({"job": job, "files": files}))
    convert_data(root, "yolo", out)
    assert contents(out).keys() == stats.keys() - {"labels/val/removed.txt"}
    assert not (out / ".converted.json").exists()
