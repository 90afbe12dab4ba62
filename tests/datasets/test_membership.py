import hashlib
import shutil

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from mmdet_uav.core.errors import UserError
from mmdet_uav.datasets.membership import SplitMembership
from mmdet_uav.datasets.migration import upgrade_trained_on
from mmdet_uav.datasets.source import open_data
from tests.builders import make_coco, make_ucas_aod, write_rows


def add_image(root, name, seed, box_count=1):
    """Write a YOLO image and label file that are unique to `seed`."""
    rng = np.random.default_rng(seed)
    path = root / "images" / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(rng.integers(0, 256, (24, 32, 3), np.uint8)).save(path)
    rows = [(0, *rng.uniform(0.2, 0.4, 4).round(2)) for _ in range(box_count)]
    write_rows(root / "labels" / f"{name}.txt", rows, " ")
    (root / "classes.txt").write_text("car\n")


def make_dataset(root, count=20, first_seed=0):
    for index in range(count):
        add_image(root, f"{index:03d}", first_seed + index)
    return root


def get_stems(records):
    return {record.path.stem for record in records}


def record_run(root):
    """Return the `trained_on` of a run on `root`, and its training and validation stems."""
    source = open_data(root)
    splits = {name: source.split(name) for name in ("train", "val")}
    membership = SplitMembership.from_records(source.root, True, splits, source.get_group)
    return membership.to_dict(), get_stems(splits["train"]), get_stems(splits["val"])


@given(edits=st.dictionaries(st.integers(0, 39), st.sampled_from([None, 0, 1, 3]), max_size=15))
def test_edits_never_move_an_image_between_splits(tmp_path_factory, edits):
    root = make_dataset(tmp_path_factory.mktemp("data"))
    trained_on, train, val = record_run(root)
    add_image(root, "new", 99)
    for index, box_count in edits.items():
        if box_count is None:
            (root / "images" / f"{index:03d}.png").unlink(missing_ok=True)
        else:
            add_image(root, f"{index:03d}", index, box_count)
    present = {path.stem for path in (root / "images").iterdir()}
    source = open_data(root, trained_on=trained_on)
    assert get_stems(source.scored()) == present - train
    assert get_stems(source.split("val")) == present & val
    assert get_stems(source.split("train")) == present - val


def test_renamed_images_keep_their_split(tmp_path):
    trained_on, _, val = record_run(make_dataset(tmp_path))
    for path in list(tmp_path.glob("*/0*")):
        path.rename(path.with_name(f"flight_{path.name}"))
    scored = open_data(tmp_path, trained_on=trained_on).scored()
    assert get_stems(scored) == {f"flight_{stem}" for stem in val}


def test_resized_images_keep_their_split(tmp_path):
    trained_on, _, val = record_run(make_dataset(tmp_path))
    for path in list((tmp_path / "images").iterdir()):
        Image.open(path).resize((64, 48)).save(path.with_suffix(".jpg"))
        path.unlink()
    assert get_stems(open_data(tmp_path, trained_on=trained_on).scored()) == val


def test_other_images_with_the_same_names_are_all_scored(tmp_path):
    trained_on, _, _ = record_run(make_dataset(tmp_path / "first"))
    other = make_dataset(tmp_path / "second", first_seed=100)
    assert len(open_data(other, trained_on=trained_on).scored()) == 20


def test_training_images_are_scored_only_on_request(tmp_path):
    trained_on, train, val = record_run(make_dataset(tmp_path / "data"))
    root = shutil.copytree(tmp_path / "data", tmp_path / "val")
    source = open_data(root, trained_on=trained_on)
    assert get_stems(source.scored("val")) == val
    assert get_stems(source.scored("train")) == train
    for stem in val:
        (root / "images" / f"{stem}.png").unlink()
    with pytest.raises(UserError, match=r"trained on all 16 images.*--split train"):
        open_data(root, trained_on=trained_on).scored()


def test_ucas_aod_keeps_its_generated_split(tmp_path):
    trained_on, _, val = record_run(make_ucas_aod(tmp_path, cars=10, planes=0))
    for path in tmp_path.glob(f"CAR/{val.pop()}.*"):
        path.unlink()
    assert get_stems(open_data(tmp_path).scored()) != val
    assert get_stems(open_data(tmp_path, trained_on=trained_on).scored()) == val


def make_slices(root):
    origins = [(x, y) for x in (0, 128, 256) for y in (0, 96)]
    images = {
        f"DJI_{photo:04d}_{photo}_{x}_{y}_{x + 160}_{y + 120}": [
            (5 + photo + 2 * x // 8, 5 + y // 8, 20, 10, 1)
        ]
        for photo in range(10)
        for x, y in origins
    }
    return make_coco(root / "sliced_coco.json", images, {1: "car"})


def test_slices_of_one_photo_share_a_split(tmp_path):
    _, train, val = record_run(make_slices(tmp_path))
    assert len(val) == 12
    assert not {stem[:8] for stem in train} & {stem[:8] for stem in val}


def compute_release_split(records):
    """The fingerprint and validation stems that 0.1.0.dev0 gave images that all have boxes."""
    ranked = sorted(records, key=lambda r: hashlib.sha256(f"0:{r.name}".encode()).digest())
    val_count = round(0.2 * len(ranked))
    rows = sorted((r.name, r.width, r.height, len(r.kinds)) for r in ranked[val_count:])
    fingerprint = hashlib.sha256("\0".join(map(str, rows)).encode()).hexdigest()[:32]
    return fingerprint, get_stems(ranked[:val_count])


def test_release_fingerprint_keeps_its_ungrouped_split(tmp_path):
    file = make_slices(tmp_path)
    fingerprint, val = compute_release_split(open_data(file).scored())
    assert get_stems(open_data(file, trained_on=fingerprint).scored()) == val
    assert len(open_data(file, trained_on="0" * 32).scored()) == 60


def test_release_run_is_recognized_after_edits(tmp_path):
    root = make_dataset(tmp_path / "data")
    fingerprint, val = compute_release_split(open_data(root).scored())
    train = get_stems(open_data(root).scored()) - val
    (tmp_path / "resolved_config.py").write_text(f"data_root = {str(root)!r}\n")
    meta = {"trained_on": fingerprint, "scores": {"images": len(val)}}
    upgrade_trained_on(meta, tmp_path / "best.pth")
    add_image(root, min(train), int(min(train)), box_count=2)
    assert get_stems(open_data(root, trained_on=meta["trained_on"]).scored()) == val
    for index in range(20, 40):
        add_image(root, f"{index:03d}", index)
        assert not get_stems(open_data(root, trained_on=meta["trained_on"]).scored()) & train
