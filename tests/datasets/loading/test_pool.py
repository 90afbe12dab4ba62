"""Batches rendered from the image pool equal those of the CPU transforms."""

import os

import cv2
import pytest
import torch
from mmengine.runner import Runner

import mmdet_uav.registry  # noqa: F401
from mmdet_uav.datasets.loading.pool import ImagePool, find_pool_obstacle
from tests.builders import make_visdrone

DEVICE = torch.device(os.environ.get("MMDET_UAV_TEST_DEVICE", "cpu"))
MOSAIC, HSV = dict(type="MosaicAffine", size=96), dict(type="JitterHSV", hue=0.1)
CROP = dict(type="ObjectCrop", size=160, crop=96)


@pytest.fixture(scope="module")
def data_root(tmp_path_factory):
    root = make_visdrone(tmp_path_factory.mktemp("pool"), train=12, val=1)
    generator = torch.Generator().manual_seed(0)
    for path in sorted(root.rglob("*.jpg")):  # Smooth, so that interpolating twice changes little.
        colors = torch.randint(256, (6, 8, 3), dtype=torch.uint8, generator=generator).numpy()
        cv2.imwrite(path, cv2.resize(colors, cv2.imread(path).shape[1::-1]))
    return root


def build_loader(data_root, pipeline, **options):
    config = dict(
        batch_size=5,
        sampler=dict(type="SeededSampler", shuffle=True),
        collate_fn=dict(type="stack_collate"),
        dataset=dict(type="UAVDataset", data_root=data_root, split="train", pipeline=pipeline),
    )
    config["dataset"] |= options
    return Runner.build_dataloader(config, seed=0)


@pytest.mark.parametrize(
    ("pipeline", "max_error", "mean_error"),
    [
        ([MOSAIC], 1, 0.2),
        ([dict(MOSAIC, mosaic=0, pad_value=0), HSV], 6, 0.4),
        ([dict(CROP, pieces=3), HSV], 6, 0.5),
        ([CROP, dict(type="Distort", share=0)], 6, 0.4),
        ([CROP, dict(type="Distort"), HSV], 255, 1.5),  # OpenCV blends across the tiles' edges.
    ],
)
def test_pool_renders_the_cpu_loaders_batches(data_root, pipeline, max_error, mean_error):
    expected_batches, loader = (
        list(build_loader(data_root, pipeline)),
        build_loader(data_root, pipeline),
    )
    assert find_pool_obstacle(loader, DEVICE) is None
    pool = ImagePool(loader, DEVICE)
    for actual, expected in zip(map(pool.render_batch, loader), expected_batches, strict=True):
        torch.testing.assert_close(
            actual["data_samples"], expected["data_samples"], rtol=0, atol=0, check_device=False
        )
        assert actual["inputs"].stride() == expected["inputs"].stride()
        errors = (actual["inputs"].cpu().float() - expected["inputs"]).abs()
        # Not the maximum: a hue gain is discontinuous at red, where rounding picks the side.
        assert errors.quantile(0.998) <= max_error and errors.mean() < mean_error


def test_pool_holds_the_tiles_of_large_images(data_root):
    expected, loader = (
        build_loader(data_root, [MOSAIC], tile_size=64, input_size=96) for _ in range(2)
    )
    assert len(loader.dataset) > 12
    actual = ImagePool(loader, DEVICE).render_batch(next(iter(loader)))["inputs"]
    assert (actual.cpu().float() - next(iter(expected))["inputs"]).abs().max() <= 1


@pytest.mark.parametrize("suffix", [[dict(type="mmdet.RandomFlip", prob=0.5)], [HSV, HSV]])
def test_pipelines_that_need_pixels_are_not_pooled(data_root, suffix):
    obstacle = find_pool_obstacle(build_loader(data_root, [MOSAIC, *suffix]), DEVICE)
    assert suffix[0]["type"].removeprefix("mmdet.") in obstacle
