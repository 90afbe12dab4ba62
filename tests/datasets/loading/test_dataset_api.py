"""`UAVDataset` under MMEngine's dataset interface, its wrappers and MMYOLO's transforms."""

from pathlib import Path

import numpy as np
import pytest
from mmengine.dataset import ClassBalancedDataset, ConcatDataset, RepeatDataset

import mmdet_uav.registry  # noqa: F401
from mmdet_uav.core.errors import UserError
from mmdet_uav.datasets.loading import SeededSampler, UAVDataset, stack_collate
from mmdet_uav.datasets.loading.sampler import Draw
from tests.builders import make_visdrone

MOSAIC = dict(type="MosaicAffine", size=64)
LOAD = [dict(type="LoadImageFromFile"), dict(type="mmyolo.LoadAnnotations")]


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    """Image i has one object at x = 10 + i: a car, or a pedestrian in the last image."""
    images = {f"{i}": [(10 + i, 20, 30, 16, 1, 1 if i == 4 else 4, 0, 0)] for i in range(5)}
    images["0"] += [(80, 80, 20, 20, 0, 0, 0, 0), (120, 20, 20, 20, 0, 4, 0, 0)]  # Not targets.
    return str(make_visdrone(tmp_path_factory.mktemp("data"), images))


def list_stems(dataset):
    return [int(Path(dataset[index]["img_path"]).stem) for index in range(len(dataset))]


@pytest.mark.parametrize(
    ("indices", "expected"), [([3], [3]), ([4, -5, 4], [4, 0, 4]), (2, [0, 1]), (-2, [3, 4])]
)
def test_a_subset_holds_the_selected_images(root, indices, expected):
    dataset = UAVDataset(root, "train")
    assert list_stems(dataset.get_subset(indices)) == expected
    assert list_stems(dataset) == [0, 1, 2, 3, 4]
    assert list_stems(UAVDataset(root, "train", indices=indices)) == expected
    dataset.get_subset_(indices)
    assert list_stems(dataset) == [int(record.path.stem) for record in dataset.records] == expected


def test_a_nested_subset_names_its_images_to_the_metric(root):
    dataset = UAVDataset(root, "train", test_mode=True, indices=[4, 2, 1]).get_subset([2, 0])
    assert dataset.metainfo["indices"] == list_stems(dataset) == [1, 4]


def test_an_index_out_of_range_is_refused(root):
    with pytest.raises(UserError, match="below 5"):
        UAVDataset(root, "train", indices=[5])


@pytest.mark.parametrize("transform", [MOSAIC, dict(type="ObjectCrop", size=160, crop=128)])
def test_a_subset_mixes_only_its_own_images(root, transform):
    dataset = UAVDataset(root, "train", pipeline=[transform])
    draws = [Draw(0, (seed,)) for seed in range(10)]
    dataset[0]  # ObjectCrop now holds an index of every object.
    subset = dataset.get_subset([4])
    assert {label for draw in draws for label in subset[draw]["gt_bboxes_labels"]} == {0}


@pytest.mark.parametrize(
    ("wrap", "expected"),
    [
        (lambda data: RepeatDataset(data, 2), [0, 1, 2, 3, 4] * 2),
        (lambda data: ConcatDataset([data.get_subset([3]), data]), [3, 0, 1, 2, 3, 4]),
        # The pedestrian is in 1 of 5 images, so its repeat factor is sqrt(0.7 / 0.2), rounded up.
        (lambda data: ClassBalancedDataset(data, 0.7), [0, 1, 2, 3, 4, 4]),
        (lambda data: ConcatDataset([data.get_subset(2)] * 2), [0, 1, 0, 1]),
    ],
)
def test_a_wrapper_passes_on_the_seed_and_the_schedule(root, wrap, expected):
    def add_random_value(results):
        return {**results, "value": np.random.random()}

    dataset = wrap(UAVDataset(root, "train", pipeline=[add_random_value]))
    sampler = SeededSampler(dataset, shuffle=False, seed=0)
    sampler.remaining = lambda: (3, 0.25)
    samples = [dataset[draw] for draw in sampler]
    assert [int(sample["record"].path.stem) for sample in samples] == expected
    assert list_stems(dataset) == expected
    assert {(sample["epochs_left"], sample["share_left"]) for sample in samples} == {(3, 0.25)}
    values = [sample["value"] for sample in samples]
    assert [dataset[draw]["value"] for draw in sampler] == values
    assert len(set(values)) == len(expected)


@pytest.mark.parametrize("scope", ["mmyolo", "mmdet"])
def test_load_annotations_gives_the_targets(root, scope):
    flip = dict(type="mmdet.RandomFlip", prob=1.0)
    pipeline = [LOAD[0], dict(type=f"{scope}.LoadAnnotations"), flip]
    batch = stack_collate([UAVDataset(root, "train", pipeline=pipeline)[0]])
    assert batch["data_samples"]["bboxes_labels"].tolist() == [[0, 3, 120, 20, 150, 36]]


def test_mmyolo_mosaic_boxes_lie_on_their_objects(root):
    mosaic = dict(type="mmyolo.Mosaic", img_scale=(160, 160), pre_transform=LOAD)
    dataset = UAVDataset(root, "train", pipeline=[*LOAD, mosaic], indices=[1, 2])
    samples = [dataset[draw] for draw in SeededSampler(dataset, seed=0)]
    boxes = [(s["img"], box) for s in samples for box in s["gt_bboxes"].numpy().astype(int)]
    boxes = [(image, box) for image, box in boxes if min(box[2:] - box[:2]) > 4]  # Not clipped.
    assert len(boxes) > len(samples)
    for image, (x1, y1, x2, y2) in boxes:
        assert image[y1:y2, x1:x2].mean() > 230


def test_mixup_blends_two_of_our_samples(root):
    still = dict(MOSAIC, mosaic=0.0, scale=0, translate=0)
    mixup = dict(type="mmyolo.YOLOv5MixUp", pre_transform=[still])
    dataset = UAVDataset(root, "train", pipeline=[still, mixup], indices=[1])
    assert [len(dataset[0]["gt_bboxes"]) for _ in range(3)] == [2, 2, 2]
    assert len(dataset.pipeline.transforms[1].pre_transform.transforms[0].images.entries) == 1
