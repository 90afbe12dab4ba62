"""Models for tests: a stand-in with known answers, and small real checkpoints."""

import functools
from fractions import Fraction

import av
import cv2
import numpy as np
import pytest

from mmdet_uav.core.postprocess import Selection
from mmdet_uav.datasets.scenes import draw_scene, write_scenes
from mmdet_uav.inference.card import Card

RULE = Selection(conf=0.001, iou=0.6, max_det=500, nms_pre=30000, multi_label=True)
SIZE = 128


class BrightSpots:
    """A runtime that calls the visible part of each white patch a car, scoring 0.9."""

    name = "a stand-in"

    def __init__(self, classes=("pedestrian", "car")):
        self.card, self.batches = Card(classes, 160, 114, RULE, 4096, {}), []

    def __call__(self, images, rule=None):
        self.batches.append(len(images))
        return [self._dense(image) for image in images]

    @staticmethod
    def _dense(image):
        stats = cv2.connectedComponentsWithStats((image.min(2) > 160).astype(np.uint8))[2]
        boxes = stats[1:, :4].astype(np.float32)
        boxes[:, 2:] += boxes[:, :2]
        return boxes, np.tile(np.float32([0, 0.9]), (len(boxes), 1))


@pytest.fixture
def spots(monkeypatch):
    """Makes every model `BrightSpots`."""
    runtime = BrightSpots()
    monkeypatch.setattr("mmdet_uav.inference.detector.open_runtime", lambda *_: runtime)
    return runtime


def canvas(width, height, boxes=()):
    """A black image with a white patch for each x, y, w, h."""
    image = np.zeros((height, width, 3), np.uint8)
    for x, y, w, h in boxes:
        image[y : y + h, x : x + w] = 255
    return image


def scene(width=300, height=170, seed=0):
    """Part of a scene, enlarged so that the model sees its objects at their usual size."""
    image = draw_scene(np.random.default_rng(seed), SIZE)[0]
    return cv2.resize(image, (max(width, height),) * 2)[:height, :width].copy()


def write_video(path, frames, rate=Fraction(30000, 1001), codec="libx264", **options):
    with av.open(str(path), "w", options=options) as container:
        stream = container.add_stream(codec, rate)
        for number, image in enumerate(frames):
            if not number:
                stream.cctx.height, stream.cctx.width = image.shape[:2]
            container.mux(stream.encode(av.VideoFrame.from_ndarray(image, "bgr24")))
        container.mux(stream.encode())
    return path


def random_checkpoint(path, config, options=None):
    """Untrained weights whose BN has seen an image, so that outputs depend on the input."""
    import torch
    from mmengine.registry import MODELS

    from mmdet_uav.apis.configs import load_config
    from mmdet_uav.engine.trees import plain

    torch.manual_seed(0)
    parts = load_config(config, options).model
    model = MODELS.build(parts)
    for norm in model.modules():
        if isinstance(norm, torch.nn.BatchNorm2d):
            norm.momentum = 1.0
            torch.nn.init.uniform_(norm.weight, 0.3, 0.7)
            torch.nn.init.uniform_(norm.bias, -0.2, 0.5)
    pixels = torch.from_numpy(np.stack([scene(160, 128, seed) for seed in range(2)]))
    with torch.no_grad():
        model.dense(model.data_preprocessor.normalize(pixels.permute(0, 3, 1, 2)))
    classes = tuple(f"class {index}" for index in range(10))
    meta = dict(format_version=1, model=plain(parts), input_size=SIZE, pad_value=114)
    meta["dataset_meta"] = dict(classes=classes)
    torch.save(dict(meta=meta, state_dict=model.state_dict()), path)
    return path


@functools.cache
def _trained(base):
    from mmdet_uav.apis.configs import load_config
    from mmdet_uav.apis.export import export
    from mmdet_uav.apis.train import train

    folder = base / "kestrel"
    data = write_scenes(folder / "scenes", {"train": 64, "val": 8}, SIZE)
    crops = [dict(type="ObjectCrop", size=load_config("kestrel_n_visdrone").input_size, crop=96)]
    options = {"train_cfg.val_interval": 100, "train_dataloader.dataset.pipeline": crops}
    options["default_hooks.param_scheduler.warmup_min_iters"] = 5
    options["optim_wrapper.optimizer.lr"] = 0.01
    run = folder / "run"
    settings = dict(epochs=20, batch=8, size=SIZE, cfg_options=options, device="cpu")
    train("kestrel_n_visdrone", data=data, work_dir=run, **settings)
    export(run, folder / "model.onnx", image=folder / "scenes/images/val/val_000.jpg")
    return folder


@pytest.fixture(scope="session")
def trained(tmp_path_factory):
    """A folder with `scenes`, a `run` trained on them, and its export, `model.onnx`."""
    return _trained(tmp_path_factory.getbasetemp())


def assert_same(expected, actual, pixels=0.5, score=0.001):
    """Two `Detections` hold the same objects, and not none."""
    assert len(expected) == len(actual) > 0
    for xyxy, _, confidence, _, _, data in expected:
        close = abs(actual.xyxy - xyxy).max(1) <= pixels
        close &= abs(actual.confidence - confidence) <= score
        assert data["class_name"] in actual.data["class_name"][close]
