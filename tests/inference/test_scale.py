"""Scale selection, with a stub backend whose confidence depends on an object's size."""

import re
from dataclasses import replace

import cv2
import numpy as np
import pytest

from mmdet_uav import Detector
from mmdet_uav.apis.predict import predict
from mmdet_uav.inference.scale import VIDEO_PROBE_INTERVAL, SourceScale, is_upsampled
from tests.inference.models import canvas, write_video

INPUT_SIZE = 160


@pytest.fixture
def backend(spots, monkeypatch):
    """Scores patches of 8 to 40 input pixels 0.9, larger ones 0.35, and misses smaller ones."""
    predict_patches = spots._dense

    def predict_by_size(image):
        boxes, scores = predict_patches(image)
        sides = (boxes[:, 2:] - boxes[:, :2]).max(1)
        scores[:, 1] = np.select([sides < 8, sides <= 40], [0, 0.9], 0.35)
        return boxes, scores

    monkeypatch.setattr(spots, "_dense", predict_by_size)
    spots.card = replace(spots.card, object_size=10)
    return spots


def draw_grid(side, step=240, width=1280, height=960):
    boxes = [(x, y, side, side) for x in range(8, width - side, step) for y in range(8, 800, step)]
    return canvas(width, height, boxes), len(boxes)


def select_tile(image, **settings):
    scale = SourceScale()
    boxes = Detector("any", **settings).detect([image], [scale])[0]
    return scale.tile, len(boxes.scores)


@pytest.mark.parametrize(("side", "expected_tile"), [(12, 160), (24, 320), (48, 640), (96, 0)])
def test_the_scale_follows_the_object_size(side, expected_tile, backend):
    image, object_count = draw_grid(side)
    assert select_tile(image) == (expected_tile, object_count)


def test_large_objects_cost_one_pass(backend, capsys):
    image, object_count = draw_grid(96, width=800, height=800)
    assert len(Detector("any")(image)) == object_count
    assert backend.batches == [1]
    assert "(800 x 800) runs whole, at 20%" in capsys.readouterr().err


def test_probed_tiles_are_not_run_again(backend):
    image, _ = draw_grid(12)
    Detector("any")(image)
    auto_count = sum(backend.batches)
    backend.batches.clear()
    Detector("any", tile=INPUT_SIZE)(image)
    assert auto_count == sum(backend.batches) + 3 * 2 + 5 * 4  # All tiles of 640 and of 320.


@pytest.mark.parametrize("position", [(5, 5), (640, 500), (1260, 940)])
def test_one_tiny_object_is_found_anywhere(position, backend):
    assert select_tile(canvas(1280, 960, [(*position, 10, 10)])) == (160, 1)


def test_one_large_object_does_not_hide_many_tiny_ones(backend):
    image, object_count = draw_grid(12)
    image[820:920, 100:200] = 255
    assert select_tile(image) == (160, object_count + 1)


def test_marginal_detections_in_tiles_do_not_select_tiles(backend):
    stripes = [(x, y, 50, 1) for x in range(9, 1200, 160) for y in range(8, 900, 160)]
    image = canvas(1280, 960, stripes)
    assert len(Detector("any", tile=INPUT_SIZE)(image)) >= len(stripes)
    assert select_tile(image) == (None, 0)


@pytest.mark.parametrize("settings", [dict(conf=None), dict(conf=0.95), dict(max_det=1)])
def test_the_scale_does_not_depend_on_the_output_settings(settings, backend):
    assert select_tile(draw_grid(24)[0], **settings)[0] == 320


def test_tile_and_size_override_the_selection(backend):
    image, object_count = draw_grid(12)
    assert len(Detector("any", tile=0)(image)) == len(Detector("any", tile=640)(image)) == 0
    backend.batches.clear()
    assert len(Detector("any", size=1280)(image)) == object_count
    assert backend.batches == [1]


def test_a_model_trained_on_tiles_uses_them(backend, capsys):
    backend.card = replace(backend.card, tile_size=200)
    assert len(Detector("any")(canvas(400, 300, [(50, 50, 12, 12)]))) == 1
    assert "in tiles of 200, at 80%" in capsys.readouterr().err


def test_a_video_keeps_the_first_scale_with_evidence(backend):
    detector, scale = Detector("any"), SourceScale()
    frames = [canvas(640, 320)] + [canvas(640, 320, [(50, 50, 12, 12)])] * VIDEO_PROBE_INTERVAL
    counts = [len(boxes.scores) for boxes in detector.detect(frames, [scale] * len(frames))]
    assert counts == [0] * VIDEO_PROBE_INTERVAL + [1]
    detector.detect([canvas(640, 320, [(50, 50, 96, 96)])], [scale])
    assert scale.tile == INPUT_SIZE


@pytest.mark.parametrize("shape", [(300, 500, 3), (500, 300, 3), (1, 500, 3)])
@pytest.mark.parametrize("interpolation", [cv2.INTER_LINEAR, cv2.INTER_CUBIC])
def test_upsampling_is_recognized(shape, interpolation):
    image = cv2.blur(np.random.default_rng(0).integers(0, 256, shape, np.uint8), (2, 2))
    assert not is_upsampled(image)
    assert is_upsampled(cv2.resize(image, None, fx=2, fy=2, interpolation=interpolation))
    assert not is_upsampled(np.zeros(shape, np.uint8))


def test_predict_selects_a_scale_once_per_video(backend, tmp_path, capsys):
    frames = [canvas(640, 320, [(48, 48, side, side)]) for side in (12, 96)]
    paths = [write_video(tmp_path / "a.mp4", frames), write_video(tmp_path / "b.mp4", frames[::-1])]
    predict("any", paths, tmp_path / "results")
    messages = re.findall(r"(\w\.mp4) \(640 x 320\) runs ([\w ]+),", capsys.readouterr().err)
    assert messages == [("a.mp4", "in tiles of 160"), ("b.mp4", "whole")]
