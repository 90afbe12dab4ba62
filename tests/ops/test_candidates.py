"""Reducing candidates on their device leaves the selected detections unchanged."""

import os

import numpy as np
import pytest
import torch

from mmdet_uav.core.postprocess import Selection, select_boxes
from mmdet_uav.ops.candidates import reduce_candidates

DEVICE = os.environ.get("MMDET_UAV_TEST_DEVICE", "cpu")


@pytest.mark.parametrize("vote_iou", [None, 0.5])
@pytest.mark.parametrize("multi_label", [True, False])
@pytest.mark.parametrize(("conf", "max_det"), [(0.001, 50), (0.001, 3000), (0.6, 500), (1, 500)])
def test_reduced_candidates_give_the_same_detections(conf, max_det, multi_label, vote_iou):
    torch.manual_seed(0)
    corners, sides = torch.randint(90, (3, 2500, 2)), torch.randint(8, 30, (3, 2500, 2))
    boxes = torch.cat((corners, corners + sides), 2).float()
    scores = torch.rand(3, 2500, 3) ** 4
    scores[1] = 0
    rule = Selection(conf, 0.4321, max_det, 5000, multi_label, vote_iou)
    reduced = reduce_candidates(boxes.to(DEVICE), scores.to(DEVICE), rule)
    for dense, *full in zip(reduced, boxes.numpy(), scores.numpy(), strict=True):
        for actual, expected in zip(
            select_boxes(*dense, rule), select_boxes(*full, rule), strict=True
        ):
            np.testing.assert_allclose(actual, expected, atol=1e-4)
        if vote_iou is None and conf < 0.01:
            assert len(dense[0]) <= max_det
