from dataclasses import replace

import cv2
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torchvision.ops import box_iou, nms

from mmdet_uav.core.postprocess import Boxes, select_boxes, to_source
from mmdet_uav.core.resize import fit_image
from tests.inference.models import RULE, random_checkpoint, scene


@given(
    seed=st.integers(0, 2**31),
    count=st.integers(0, 300),
    iou=st.sampled_from([0.0, 0.3, 0.6, 1.0]),
    max_det=st.sampled_from([1, 20, 500]),
    nms_pre=st.sampled_from([50, 30000]),
    multi_label=st.booleans(),
)
def test_selection_is_torchvisions_nms(seed, count, iou, max_det, nms_pre, multi_label):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(0, 60, (count, 2))
    xyxy = np.float32(np.hstack((corners, corners + rng.uniform(2, 30, (count, 2)))))
    scores = np.float32(rng.permutation(3 * count) / max(3 * count, 1)).reshape(count, 3)
    rule = replace(
        RULE, conf=0.2, iou=iou, max_det=max_det, nms_pre=nms_pre, multi_label=multi_label
    )

    candidates = [
        (scores[row, label], row, label)
        for row, label in np.ndindex(count, 3)
        if scores[row, label] > 0.2 and (multi_label or scores[row, label] == scores[row].max())
    ]
    candidates, expected = sorted(candidates, reverse=True)[:nms_pre], []
    for label in range(3):
        own = [candidate for candidate in candidates if candidate[2] == label]
        rows = [row for _, row, _ in own]
        kept = nms(torch.tensor(xyxy[rows]), torch.tensor(scores[rows, label]), iou)
        expected += [own[index] for index in kept]
    expected = sorted(expected, reverse=True)[:max_det]

    found = select_boxes(xyxy, scores, rule)
    assert found.scores.tolist() == [score for score, _, _ in expected]
    assert found.labels.tolist() == [label for _, _, label in expected]
    assert found.xyxy.tolist() == [xyxy[row].tolist() for _, row, _ in expected]


@given(seed=st.integers(0, 2**31), count=st.integers(0, 200), max_det=st.sampled_from([3, 500]))
def test_a_vote_is_the_weighted_mean_of_the_classs_overlapping_candidates(seed, count, max_det):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(0, 30, (count, 2))
    xyxy = np.float32(np.hstack((corners, corners + rng.uniform(8, 20, (count, 2)))))
    scores, rule = np.float32(rng.random((count, 3))), replace(RULE, conf=0.3, max_det=max_det)
    plain, voted = (select_boxes(xyxy, scores, replace(rule, vote_iou=v)) for v in (None, 0.5))
    overlaps = box_iou(torch.tensor(plain.xyxy), torch.tensor(xyxy)).numpy() > 0.5
    weights = overlaps * (scores * (scores > 0.01)).T[plain.labels]
    np.testing.assert_allclose(voted.xyxy, weights @ xyxy / weights.sum(1)[:, None], atol=1e-3)
    np.testing.assert_equal(voted[1:], plain[1:])


@given(seed=st.integers(0, 2**31), conf=st.floats(0, 1), vote_iou=st.sampled_from([None, 0.5]))
def test_a_higher_threshold_drops_detections_and_moves_none(seed, conf, vote_iou):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(0, 30, (100, 2))
    xyxy = np.float32(np.hstack((corners, corners + rng.uniform(8, 20, (100, 2)))))
    scores, rule = np.float32(rng.random((100, 3)) ** 4), replace(RULE, vote_iou=vote_iou)
    every, some = (select_boxes(xyxy, scores, replace(rule, conf=c)) for c in (0, conf))
    np.testing.assert_allclose(some.xyxy, every.xyxy[every.scores > conf], atol=1e-4)


def test_a_box_without_area_stays_where_it_is_in_a_vote():
    xyxy = np.float32([(5, 5, 5, 9), (4, 4, 8, 9)])
    found = select_boxes(xyxy, np.float32([[0.9], [0.8]]), replace(RULE, vote_iou=0.5))
    assert found.xyxy.tolist() == xyxy.tolist()


@pytest.mark.parametrize("name", ["kestrel_n", "gcl_yolo_n", "lc_yolo_tiny", "yolov5_n"])
def test_400_cars_survive_the_shipped_settings(name):
    from mmdet_uav.apis.configs import load_config
    from mmdet_uav.models.detector import selection

    cars = np.float32([(x * 14, y * 12, x * 14 + 12, y * 12 + 8) for x, y in np.ndindex(20, 20)])
    scores = np.zeros((800, 10), np.float32)
    scores[:400, 3], scores[400:, 3] = 0.6, 0.9
    rule = selection(load_config(f"{name}_visdrone").model.test_cfg)
    found = select_boxes(np.vstack((cars + 0.5, cars)), scores, rule)
    np.testing.assert_allclose(found.xyxy, cars + (0.2 if rule.vote_iou else 0), atol=1e-4)


def test_boxes_go_back_to_source_pixels_and_not_into_the_padding():
    xyxy = np.float32([(10, 10, 20, 30), (-4, 20, 60, 70), (10, 52, 20, 60)])
    found = to_source(Boxes(xyxy, np.float32([3, 2, 1]), np.arange(3)), (0.5, 0.25), 100, 200)
    assert found.xyxy.tolist() == [[20, 40, 40, 120], [0, 80, 100, 200]]
    assert found.labels.tolist() == [0, 1]


@pytest.mark.parametrize("own_path", [True, False])
def test_the_detector_predicts_as_the_stock_head_does(own_path, tmp_path, monkeypatch):
    from mmdet.structures import DetDataSample

    from mmdet_uav.inference.network import load_model

    if not own_path:  # Then it takes the path of every other MMYOLO head.
        monkeypatch.setattr("mmdet_uav.models.detector.YOLOv5HeadModule", None)
    model, _ = load_model(random_checkpoint(tmp_path / "a.pth", "yolov5_n_visdrone"))
    model.test_cfg["max_per_img"] = model.bbox_head.test_cfg["max_per_img"] = 60
    pixels = torch.from_numpy(scene(128, 96)[None]).permute(0, 3, 1, 2)
    inputs = model.data_preprocessor.normalize(pixels)
    meta = dict(ori_shape=(192, 256), pad_shape=(96, 128), scale_factor=(0.5, 0.5))
    with torch.no_grad():
        ours = model.predict(inputs, [DetDataSample(metainfo=meta)])[0].pred_instances
        features = model.extract_feat(inputs)
        stock = model.bbox_head.predict(features, [DetDataSample(metainfo=meta)], rescale=True)[0]
    assert len(ours) == 60
    assert ours.labels.tolist() == stock.labels.tolist()
    torch.testing.assert_close(ours.bboxes, stock.bboxes, atol=0.01, rtol=0)
    torch.testing.assert_close(ours.scores, stock.scores)


@given(st.integers(1, 400), st.integers(1, 400), st.sampled_from([64, 100, 320]))
def test_a_fitted_image_is_opencvs_resize_and_padding(width, height, size):
    image = np.random.default_rng(0).integers(0, 256, (height, 2 * width, 3), np.uint8)[:, :width]
    fitted, (x_scale, y_scale) = fit_image(image, size, 114)
    columns, rows = round(width * x_scale), round(height * y_scale)
    assert max(columns, rows) == size
    padding = (0, -rows % 32), (0, -columns % 32), (0, 0)
    expected = np.pad(cv2.resize(image, (columns, rows)), padding, constant_values=114)
    np.testing.assert_array_equal(fitted, expected)
