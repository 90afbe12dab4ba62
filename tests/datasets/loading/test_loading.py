import colorsys
import os
import random

import cv2
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import mmdet_uav.registry  # noqa: F401

from mmyolo.datasets.transforms import Mosaic, YOLOv5HSVRandomAug, YOLOv5RandomAffine  # isort: skip

from mmdet_uav.core.images import read_image
from mmdet_uav.core.resize import GREY
from mmdet_uav.datasets.loading import JitterHSV, SeededSampler, UAVDataset, cache, stack_collate
from mmdet_uav.datasets.loading.cache import ImageCache
from mmdet_uav.datasets.loading.sampler import Draw
from tests.builders import make_visdrone, write_image, write_rows

BOXES = [(20, 24, 36, 20, 1, 4, 0, 0), (100, 60, 24, 40, 1, 1, 0, 0)]


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return make_visdrone(tmp_path_factory.mktemp("data"), {f"{i}": BOXES for i in range(5)})


def dataset(root, *pipeline):
    return UAVDataset(str(root), "train", pipeline=pipeline)


@pytest.mark.parametrize(
    "step",
    [
        dict(type="MosaicAffine", size=128, pad_value=0),
        dict(type="MosaicAffine", size=192, mosaic=0.0, pad_value=0),
        dict(type="ObjectCrop", size=192, crop=96),
    ],
)
@given(seed=st.integers(0, 10_000))
def test_boxes_lie_exactly_on_their_objects(root, step, seed):
    sample = dataset(root, step)[Draw(0, (seed,), 9)]
    bright = sample["img"][..., 0] > 160
    for x1, y1, x2, y2 in sample["gt_bboxes"].numpy():
        left, top, right, bottom = (round(v) for v in (x1, y1, x2, y2))
        near = bright[max(top - 3, 0) : bottom + 3, max(left - 3, 0) : right + 3]
        ys, xs = np.nonzero(near)
        xs, ys = xs + max(left - 3, 0), ys + max(top - 3, 0)
        seen = xs.min(), ys.min(), xs.max() + 1, ys.max() + 1
        np.testing.assert_allclose(seen, (x1, y1, x2, y2), atol=1.1)


def test_with_no_jitter_a_sample_is_the_centred_image_or_its_mirror(root):
    still = dict(type="MosaicAffine", size=160, mosaic=0.0, scale=0, translate=0)
    plain, mirrored = (dataset(root, still | dict(flip=flip))[0] for flip in (0, 1))
    assert np.array_equal(plain["img"][20:140], read_image(plain["img_path"]))
    assert (plain["img"][:20] == GREY).all()
    assert np.array_equal(mirrored["img"], plain["img"][:, ::-1])
    assert plain["gt_bboxes"].numpy().tolist() == [[20, 44, 56, 64], [100, 80, 124, 120]]
    assert mirrored["gt_bboxes"].numpy()[0].tolist() == [104, 44, 140, 64]
    assert mirrored["gt_bboxes_labels"].tolist() == [3, 0]


def test_mosaic_draws_from_upstreams_distribution(root):
    ours = dataset(root, dict(type="MosaicAffine", size=160, flip=0))
    still = dataset(
        root, dict(type="MosaicAffine", size=160, mosaic=0.0, scale=0, translate=0, flip=0)
    )[0]
    boxes = still["gt_bboxes"].clone()
    boxes.translate_((0, -20))
    keys = {key: still[key] for key in ("gt_bboxes_labels", "gt_ignore_flags")}
    mosaic = Mosaic((160, 160))
    affine = YOLOv5RandomAffine(0, 0.1, (0.5, 1.5), 0, border=(-80, -80))

    def theirs():
        four = [dict(img=still["img"][20:140], gt_bboxes=boxes.clone(), **keys) for _ in range(4)]
        return affine(mosaic.mix_img_transform({**four[0], "mix_results": four[1:]}))

    def statistics(samples):
        sizes = np.concatenate([s["gt_bboxes"].areas.sqrt() for s in samples])
        return len(sizes), sizes.mean(), sizes.std(), np.mean([s["img"].mean() for s in samples])

    np.random.seed(0)
    expected = statistics([theirs() for _ in range(600)])
    assert statistics([ours[0] for _ in range(600)]) == pytest.approx(expected, rel=0.06)


@given(st.integers(0, 1000))
def test_colour_jitter_is_exact_and_upstreams_but_for_its_rounding(seed):
    image = np.random.default_rng(seed).integers(0, 256, (9, 13, 3), np.uint8)
    image[0, :3] = [[0] * 3, [114] * 3, [255] * 3]
    results = []
    for transform in (JitterHSV(), YOLOv5HSVRandomAug()):
        np.random.seed(seed)
        results.append(transform(dict(img=image.copy()))["img"].astype(float))
    assert abs(results[0] - results[1]).mean() < 2.5

    np.random.seed(seed)
    gains = 1 + np.random.uniform(-1, 1, 3) * (0.015, 0.7, 0.4)
    for before, after in zip(image.reshape(-1, 3), results[0].reshape(-1, 3), strict=True):
        h, s, v = colorsys.rgb_to_hsv(*before[::-1] / 255) * gains
        exact = colorsys.hsv_to_rgb(h % 1, min(s, 1), min(v, 1))
        np.testing.assert_allclose(after[::-1], np.multiply(exact, 255), atol=0.51)


def test_a_draw_fixes_its_sample_and_epochs_differ(root):
    data = dataset(root, dict(type="MosaicAffine", size=64), dict(type="JitterHSV"))
    sampler = SeededSampler(data, seed=0)
    first = list(sampler)
    images = [data[draw]["img"] for draw in first]
    random.random(), np.random.random()
    assert np.array_equal(data[first[2]]["img"], images[2])
    sampler.set_epoch(1)
    assert not any(np.array_equal(data[draw]["img"], old) for draw in sampler for old in images)


def test_ignored_regions_are_painted_out_but_for_the_objects_in_them(tmp_path):
    rows = [(0, 0, 80, 60, 0, 0, 0, 0), (10, 10, 20, 20, 1, 4, 0, 0), (120, 90, 20, 20, 0, 4, 0, 0)]
    record = dataset(make_visdrone(tmp_path, {"a": rows})).records[0]
    image, source = ImageCache(160)(record), read_image(record.path)
    painted = np.zeros((120, 160), bool)
    painted[:60, :80] = painted[90:110, 120:140] = True
    painted[10:30, 10:30] = False
    assert (image[painted] == GREY).all() and np.array_equal(image[~painted], source[~painted])


def test_the_cache_decodes_once_notices_changes_and_leaves_the_data_alone(tmp_path, monkeypatch):
    make_visdrone(tmp_path, {"a": BOXES})
    before, reads = sorted(tmp_path.rglob("*")), []
    monkeypatch.setattr(cache, "read_image", lambda path: reads.append(path) or read_image(path))

    def load():
        return ImageCache(80)(dataset(tmp_path).records[0])

    assert np.array_equal(load(), load()) and len(reads) == 1
    assert np.array_equal(load(), cv2.resize(read_image(reads[0]), (80, 60)))
    assert sorted(tmp_path.rglob("*")) == before

    old = reads[0].stat()
    write_image(reads[0], boxes=[(0, 0, 160, 120)])
    os.utime(reads[0], ns=(old.st_atime_ns, old.st_mtime_ns))
    assert load().min() > 250
    write_rows(reads[0].parents[1] / "annotations" / "a.txt", [*BOXES, (0, 0, 8, 8, 0, 0, 0, 0)])
    assert load()[0, 0, 0] == GREY


def test_a_cut_cache_entry_or_a_full_disk_costs_only_time(root, monkeypatch):
    record, images = dataset(root).records[1], ImageCache(48)
    expected = images(record).copy()
    entry = images.entries[record][0]
    entry.write_bytes(entry.read_bytes()[:100])
    monkeypatch.setattr(cache, "SPARE_DISK", 2**70)
    assert np.array_equal(images(record), expected) and entry.stat().st_size == 100


def test_a_batch_is_uint8_channels_last_with_indexed_boxes(root):
    data = dataset(root, dict(type="MosaicAffine", size=64, mosaic=0.0, scale=0))
    samples = [data[0], data[1]]
    batch = stack_collate(samples)
    assert np.array_equal(batch["inputs"][1].permute(1, 2, 0), samples[1]["img"])
    assert batch["inputs"].stride(1) == 1
    assert batch["data_samples"]["bboxes_labels"][:, :2].tolist() == [
        [0, 3],
        [0, 0],
        [1, 3],
        [1, 0],
    ]


def test_stock_transforms_can_follow_ours(root):
    ours = dict(type="MosaicAffine", size=160, mosaic=0.0, scale=0, translate=0, flip=0)
    flip, pack = dict(type="mmdet.RandomFlip", prob=1.0), dict(type="mmdet.PackDetInputs")
    sample = dataset(root, ours, flip, pack)[0]["data_samples"]
    assert sample.gt_instances.bboxes.numpy()[0].tolist() == [104, 44, 140, 64]


def crops(folder, images, count, share_left=1, **settings):
    data = dataset(
        make_visdrone(folder, images, size=(640, 480)), dict(type="ObjectCrop", **settings)
    )
    return [data[Draw(0, (seed,), 9, share_left)] for seed in range(count)]


@pytest.mark.parametrize(("rarity", "share"), [(0, 0.1), (0.5, 0.25), (1, 0.5)])
def test_crops_favour_a_rare_class_whichever_image_holds_it(tmp_path, rarity, share):
    images = {f"{i}": [(300, 200, 12, 12, 1, 9 if i == 9 else 4, 0, 0)] for i in range(10)}
    samples = crops(tmp_path, images, 150, size=640, near_object=1, rarity=rarity)
    labels = np.concatenate([sample["gt_bboxes_labels"] for sample in samples])
    assert len(labels) == 4 * 150 and (labels == 8).mean() == pytest.approx(share, abs=0.06)


@pytest.mark.parametrize(("side", "crop"), [(200, 384), (400, 512)])
def test_crops_make_room_for_large_objects(tmp_path, side, crop):
    images = {"a": [(120, 40, side, side, 1, 4, 0, 0)]}
    samples = crops(tmp_path, images, 20, size=640, near_object=1, zoom=(1, 1))
    assert all(s["img_shape"] == (crop, crop) and len(s["gt_bboxes"]) == 1 for s in samples)
    assert max(s["gt_bboxes"].areas.item() for s in samples) == side**2


def test_crops_end_as_one_piece_at_the_tests_scale(tmp_path):
    images = {"a": [(300, 200, 20, 20, 1, 4, 0, 0)]}
    settings = dict(size=640, near_object=1, zoom=(0.5, 0.75), plain_end=0.2)
    before, after = (crops(tmp_path / f"{n}", images, 9, n / 100, **settings) for n in (21, 20))
    widths = torch.stack([sample["gt_bboxes"].widths for sample in before])
    assert widths.shape == (9, 4) and 9.9 < widths.min() < 11 and 14 < widths.max() < 15.1
    assert all(sample["gt_bboxes"].widths.tolist() == [20] for sample in after)
