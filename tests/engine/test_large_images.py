"""Training, validation and testing on large images with tiny objects."""

import cv2
import numpy as np
import pytest
import torch

from mmdet_uav import Detector
from mmdet_uav.apis.configs import load_config
from mmdet_uav.apis.test import test as run_test
from mmdet_uav.apis.train import train
from mmdet_uav.core.errors import UserError
from mmdet_uav.datasets.scenes import SHAPES, draw_scene
from tests.builders import make_yolo
from tests.inference.models import SIZE, trained  # noqa: F401


def write_mosaics(root, counts, grid=6):
    """Write grids of generated scenes, whose objects are about 3 pixels in the whole image."""
    generator, side, images, splits = np.random.default_rng(1), grid * SIZE, {}, {}
    for split, count in counts.items():
        for index in range(count):
            image, rows = np.zeros((side, side, 3), np.uint8), []
            for top, left in np.argwhere(np.ones((grid, grid))) * SIZE:
                image[top : top + SIZE, left : left + SIZE], objects = draw_scene(generator, SIZE)
                for label, x, y, w, h in objects:
                    box = np.array((left + x + w / 2, top + y + h / 2, w, h)) / side
                    rows.append((label, *box))
            splits.setdefault(split, {})[f"{split}{index}"] = rows
            images[root / "images" / split / f"{split}{index}.jpg"] = image
    data = make_yolo(root, list(SHAPES), **splits)
    for path, image in images.items():
        cv2.imwrite(str(path), image)
    return data


@pytest.fixture(scope="module")
def mosaics(tmp_path_factory):
    return write_mosaics(tmp_path_factory.mktemp("mosaics"), {"train": 1, "val": 1})


def test_training_learns_tiny_objects_and_every_path_uses_its_scale(mosaics, tmp_path, capsys):
    crops = [dict(type="ObjectCrop", size=load_config("kestrel_n_visdrone").input_size, crop=96)]
    options = {
        "train_cfg.val_interval": 100,
        "train_dataloader.dataset.pipeline": crops,
        "default_hooks.param_scheduler.warmup_min_iters": 5,
        "optim_wrapper.optimizer.lr": 0.01,
    }
    settings = dict(data=mosaics, work_dir=tmp_path, size=SIZE, cfg_options=options, device="cpu")
    run = train("kestrel_n_visdrone", epochs=15, batch=8, **settings)
    meta = torch.load(run.weights)["meta"]
    assert f"tiles of {meta['tile_size']}" in capsys.readouterr().err
    assert SIZE <= meta["tile_size"] < 2 * SIZE and 12 < meta["object_size"] < 24
    assert run.scores["AP50"] > 50

    for keywords in ({}, dict(runtime="torch")):
        scores = run_test(tmp_path, data=mosaics, device="cpu", **keywords)
        assert scores["AP50"] == pytest.approx(run.scores["AP50"], abs=0.5)
    assert run_test(tmp_path, data=mosaics, device="cpu", tile=0)["AP50"] < 10
    detector = Detector(tmp_path, runtime="torch", device="cpu")
    assert detector.scale_policy.tile == meta["tile_size"]
    assert detector.rule.conf == meta["confidence_threshold"]
    with pytest.raises(UserError, match="started with tile_size"):
        train("kestrel_n_visdrone", resume=True, tile=0, **settings)


@pytest.mark.parametrize(("tile", "expected"), [(None, 128), (256, 256), (0, None)])
def test_anchors_follow_the_tile_size(tile, expected, mosaics, quick, tmp_path):
    run = quick(tmp_path, "yolov5_n_visdrone", data=mosaics, size=SIZE, batch=32, tile=tile)
    meta = torch.load(run.weights)["meta"]
    assert meta["tile_size"] == expected
    anchors = np.reshape(meta["model"]["bbox_head"]["prior_generator"]["base_sizes"], (-1, 2))
    assert np.median(np.sqrt(anchors.prod(1))) == pytest.approx(meta["object_size"], rel=0.4)


def test_both_test_paths_select_tiles_for_a_model_trained_on_whole_images(trained, mosaics):  # noqa: F811
    model, settings = trained / "run", dict(data=mosaics, device="cpu")
    tiled = run_test(model, tile=SIZE, runtime="torch", **settings)["AP50"]
    assert run_test(model, **settings)["AP50"] == pytest.approx(tiled, abs=0.5)
    assert run_test(trained / "model.onnx", **settings)["AP50"] == pytest.approx(tiled, abs=0.5)
    assert run_test(model, size=SIZE, **settings)["AP50"] < tiled / 4
