import json

import pytest

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.records import Kind
from mmdet_uav.datasets.source import open_data
from tests.builders import make_coco

NAMES = {7: "kayak", 3: "buoy"}
IMAGES = {"a": [(1.5, 2, 30, 40, 7), (5, 6, 7, 8, 3, {"iscrowd": 1, "area": 20})], "b": []}


def edited(tmp_path, change):
    file = make_coco(tmp_path / "boats.json", IMAGES, NAMES)
    data = json.loads(file.read_text())
    change(data)
    file.write_text(json.dumps(data))
    return file


def test_one_file(tmp_path):
    file = make_coco(tmp_path / "boats.json", IMAGES, NAMES)
    for source in (open_data(file), open_data(tmp_path)):  # the second comes from the cache
        a, b = records = source.scored()
        assert (source.format, source.classes) == ("coco", ("buoy", "kayak"))
        assert source.coco_ids(records) == ([101, 102], [3, 7])
        assert a.xywh.tolist() == [[1.5, 2, 30, 40], [5, 6, 7, 8]]
        assert (a.labels.tolist(), a.kinds.tolist()) == ([1, 0], [Kind.TARGET, Kind.CROWD])
        assert (a.areas.tolist(), b.areas, b.xywh.shape) == ([1200, 20], None, (0, 4))


@pytest.mark.parametrize(
    ("file", "images"),
    [
        ("annotations/instances_{}2017.json", "{}2017"),
        ("annotations/instances_{}.json", "images/{}"),
        ("annotations/{}.json", "VisDrone2019-DET-{}/images"),
        ("{}.json", "images"),
        ("{}.json", "{}"),
        ("{}/_annotations.coco.json", "{}"),
        ("{}/labels.json", "{}/data"),
    ],
)
def test_folder_layouts(tmp_path, file, images):
    root = tmp_path / "boats"
    for name in ("train", "valid"):
        make_coco(root / file.format(name), IMAGES, NAMES, root / images.format(name))
    (root / "val_results.json").write_text('[{"image_id": 101}]')
    source = open_data(root)
    assert source.splits == ("train", "val")
    assert source.split("train")[0].path == root / images.format("train") / "a.jpg"
    assert source.split("val")[0].path == root / images.format("valid") / "a.jpg"


def test_splits_are_matched_by_category_name(tmp_path):
    make_coco(tmp_path / "train.json", IMAGES, NAMES)
    make_coco(tmp_path / "val.json", {"c": [(1, 2, 3, 4, 3)]}, {3: "kayak", 4: "raft"})
    source = open_data(tmp_path)
    assert source.classes == ("buoy", "kayak", "raft")
    assert source.scored()[0].labels.tolist() == [1]
    assert source.coco_ids(source.scored())[1] == [5, 3, 4]


def test_two_files_for_one_split_are_refused(tmp_path):
    for name in ("train_a", "train_b"):
        make_coco(tmp_path / f"{name}.json", IMAGES, NAMES)
    with pytest.raises(UserError, match=r"train_a\.json and .*train_b\.json"):
        open_data(tmp_path)


def test_roboflow_parent_category_is_no_class(tmp_path):
    def change(data):
        data["categories"] = [entry | {"supercategory": "kayak"} for entry in data["categories"]]
        data["categories"].insert(0, {"id": 0, "name": "kayak", "supercategory": "none"})

    assert open_data(edited(tmp_path, change)).classes == ("buoy", "kayak")


def test_loose_spellings(tmp_path):
    def change(data):
        data["images"][0] = {"id": "101", "file_name": "D:\\flights\\a.jpg"}
        data["annotations"][0].update(bbox=["1.5", "2", "30", "40"], category_id="7", iscrowd="0")

    record = open_data(edited(tmp_path, change)).scored()[0]
    assert (record.path, record.width, record.height) == (tmp_path / "a.jpg", 160, 120)
    assert record.boxes(Kind.TARGET)[0].tolist() == [[1.5, 2, 31.5, 42]]


@pytest.mark.parametrize(
    ("part", "values", "message"),
    [
        ("annotations", {"bbox": [1, 2, 3]}, r"annotations\[1\]: bbox must be"),
        ("annotations", {"bbox": [1, 2, 3, float("nan")]}, "must be a number, not nan"),
        ("annotations", {"image_id": 5}, "no image has the id 5"),
        ("annotations", {"category_id": 0}, "no category has the id 0"),
        ("images", {"id": 101}, r"images\[1\]: an earlier image has the id 101"),
        ("images", {"file_name": None}, "no file_name"),
        ("images", {"file_name": "\ud800.jpg"}, "no file_name"),
        ("images", {"width": "wide"}, "width"),
        ("categories", {"name": "kayak"}, "2 classes have the name 'kayak'"),
        ("categories", {"name": None}, "category 3 has no name"),
        ("categories", {"name": "\udce9"}, "not valid Unicode"),
        ("categories", {"id": 7}, "2 categories have the id 7"),
    ],
)
def test_bad_entries_are_named(tmp_path, part, values, message):
    with pytest.raises(UserError, match=rf"boats\.json: .*{message}"):
        open_data(edited(tmp_path, lambda data: data[part][1].update(values))).scored()


@pytest.mark.parametrize(
    ("text", "message"),
    [('{\n"images": [,]}', ":2: not valid JSON"), ("[]", ": not COCO"), ("[" * 10**5, ": .*deep")],
    ids=["broken", "results", "deep"],
)
def test_other_json_is_refused(tmp_path, text, message):
    (tmp_path / "a.json").write_text(text)
    with pytest.raises(UserError, match=rf"a\.json{message}"):
        open_data(tmp_path / "a.json")


MASK = {"iscrowd": 1, "segmentation": {"counts": [0, 19200], "size": [120, 160]}}


@pytest.mark.parametrize(
    ("degrees", "expected"),
    [
        (0, [70, 40, 60, 20]),
        (90, [90, 20, 20, 60]),
        (180, [70, 40, 60, 20]),
        (315, [71.716, 21.716, 56.569, 56.569]),
    ],
)
def test_cvat_rotation(tmp_path, degrees, expected):
    attributes = {"attributes": {"occluded": False, "rotation": degrees}}
    rectangle, ellipse = (70, 40, 60, 20, 7, attributes), (70, 40, 60, 20, 7, attributes | MASK)
    fiftyone = (70, 40, 60, 20, 7, attributes["attributes"])
    file = make_coco(tmp_path / "a.json", {"a": [rectangle, ellipse, fiftyone]}, NAMES)
    (record,) = open_data(file).scored()
    assert record.xywh[0].tolist() == pytest.approx(expected, abs=1e-3)
    assert record.xywh[2].tolist() == record.xywh[0].tolist()
    assert record.xywh[1].tolist() == [70, 40, 60, 20]


@pytest.mark.parametrize(
    ("mask", "mask_count", "supercategory", "expected"),
    [
        (MASK | {"attributes": {"occluded": False}}, 1, "", Kind.TARGET),
        (MASK, 1, "common-objects", Kind.TARGET),
        (MASK, 3, "", Kind.TARGET),
        (MASK, 1, "", Kind.CROWD),
        ({"iscrowd": 1}, 3, "", Kind.CROWD),
    ],
    ids=["cvat", "supervision", "majority", "coco", "boxes"],
)
def test_iscrowd_masks(tmp_path, mask, mask_count, supercategory, expected):
    rows = [(10 * i, 5, 8, 8, 7, mask if i < mask_count else {}) for i in range(4)]
    file = make_coco(tmp_path / "a.json", {"a": rows}, {7: "kayak"})
    data = json.loads(file.read_text())
    data["categories"][0]["supercategory"] = supercategory
    file.write_text(json.dumps(data))
    source = open_data(file)
    assert source.scored()[0].kinds.tolist() == [expected] * mask_count + [0] * (4 - mask_count)
    causes = [problem.cause[:12] for problem in source.read(source.splits[0]).problems]
    assert causes == [f"{mask_count} of 4 boxes"] * (expected == Kind.CROWD)


def test_hit_uav_as_downloaded(tmp_path):
    root = tmp_path / "normal_json"
    for name in ("train", "val"):
        file = make_coco(root / "annotations" / f"{name}.json", IMAGES, NAMES, root / name)
        text = file.read_text().replace("file_name", "filename")
        file.write_text(text.replace('"annotations"', '"annotation"'))
    record = open_data(tmp_path).scored()[0]
    assert (record.path, record.xywh[0].tolist()) == (root / "val" / "a.jpg", [1.5, 2, 30, 40])


@pytest.mark.parametrize(
    "directories",
    [
        {"annotations/instances_flight1.json": "images/flight1"},
        {"boats_512_02.json": "boats_images_512_02"},
        {
            "annotations/instances_default.json": "images/default",
            "annotations/instances_Validation.json": "images/Validation",
        },
    ],
    ids=["cvat-subset", "sahi", "cvat-project"],
)
def test_image_directories_of_exports(tmp_path, directories):
    root = tmp_path / "export"
    for file, directory in directories.items():
        make_coco(root / file, IMAGES, NAMES, root / directory)
    source = open_data(root)
    actual = [source.scored(name)[0].path.parent for name in source.splits]
    assert actual == [root / directory for directory in directories.values()]


def test_entries_of_one_file_share_a_split(tmp_path):
    file = make_coco(tmp_path / "a.json", {f"{i}": [(1, 2, 3, 4, 7)] for i in range(20)}, NAMES)
    data = json.loads(file.read_text())
    for index, image in enumerate(data["images"]):
        image["file_name"] = f"{index % 5}.jpg"
    file.write_text(json.dumps(data))
    train, val = ({r.path for r in open_data(file).split(name)} for name in ("train", "val"))
    assert (len(train), len(val), train & val) == (4, 1, set())
