"""The default confidence threshold, and one detection per object."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
import pytest

from mmdet_uav import Detector
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.postprocess import Boxes, suppress_duplicates
from mmdet_uav.inference.card import Card, get_calibration
from mmdet_uav.inference.graph import wrap
from mmdet_uav.inference.runtimes import run_standalone
from mmdet_uav.inference.tiling import detect_tiled
from tests.inference.models import canvas


@pytest.fixture
def ambiguous_backend(spots, monkeypatch):
    """Scores each white patch 0.4 as class 0 and 0.9 as class 1."""
    predict = spots._dense

    def predict_two_classes(image):
        boxes, scores = predict(image)
        return boxes, scores + np.float32([0.4, 0])

    monkeypatch.setattr(spots, "_dense", predict_two_classes)
    return spots


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, [1]),
        (dict(conf=0.1), [1]),
        (dict(tile=100), [1]),
        (dict(conf=None), [1, 0]),
        (dict(conf=0.001), [1, 0]),
        (dict(multi_label=True), [1, 0]),
    ],
)
def test_an_object_has_one_class_except_in_scoring(settings, expected, ambiguous_backend):
    detections = Detector("any", **settings)(canvas(160, 100, [(70, 20, 20, 10)]))
    assert detections.class_id.tolist() == expected


def test_a_rider_is_not_a_duplicate_of_the_vehicle():
    xyxy = np.float32([(0, 0, 10, 20), (0, 0, 10, 19), (0, 0, 10, 12)])
    boxes = Boxes(xyxy, np.float32([0.9, 0.8, 0.7]), np.arange(3))
    assert suppress_duplicates(boxes, 0.45).labels.tolist() == [0, 2]
    assert suppress_duplicates(boxes, 0.99).labels.tolist() == [0, 1, 2]


def test_tiles_that_disagree_on_the_class_give_one_detection():
    def detect(views):
        left = Boxes(np.float32([(85, 5, 95, 15)]), np.float32([0.5]), np.array([0]))
        right = Boxes(np.float32([(5, 5, 15, 15)]), np.float32([0.6]), np.array([1]))
        return [left, right, left.take(slice(0))]

    for multi_label, expected in ((False, [1]), (True, [1, 0])):
        boxes = detect_tiled(canvas(180, 100), detect, 100, 20, multi_label)
        assert boxes.labels.tolist() == expected


def test_the_models_threshold_is_the_default(spots):
    image = canvas(160, 100, [(70, 20, 20, 10)])
    assert Detector("any").rule.conf == 0.25
    spots.card = replace(spots.card, **get_calibration(dict(confidence_threshold=0.95)))
    assert (len(Detector("any")(image)), len(Detector("any", conf=0.5)(image))) == (0, 1)


def test_export_metadata_round_trips_and_version_1_opens(spots):
    card = replace(spots.card, confidence_threshold=0.4, object_size=9.5, tile_size=320)
    assert Card.from_json(card.to_json(), Path("a.onnx")) == card
    fields = json.loads(card.to_json()) | {"version": 1}
    for key in ("confidence_threshold", "object_size", "tile_size"):
        with pytest.raises(UserError, match=r"a\.onnx"):
            Card.from_json(json.dumps(fields | {key: -1}), Path("a.onnx"))
        del fields[key]
    assert Card.from_json(json.dumps(fields), Path("a.onnx")) == spots.card


@pytest.mark.parametrize(("conf", "expected"), [(0.25, [1, 0]), (0.001, [1, 0, 0]), (0.95, [])])
def test_a_standalone_export_suppresses_duplicates(conf, expected, spots, tmp_path):
    network = onnx.parser.parse_model("""
        <ir_version: 9, opset_import: ["" : 18]>
        network (uint8[1, H, W, 3] fitted_pixels)
            => (float[1, 2, 4] dense_boxes, float[1, 2, 2] dense_scores) {
            dense_boxes = Constant<value = float[1, 2, 4] {0, 0, 9, 9, 20, 0, 29, 9}>()
            dense_scores = Constant<value = float[1, 2, 2] {0.4, 0.9, 0.3, 0}>()
        }
    """)
    (tmp_path / "a.onnx").write_bytes(wrap(network.SerializeToString(), spots.card, conf))
    assert run_standalone(tmp_path / "a.onnx", canvas(160, 100))[2].tolist() == expected
