import cv2
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import mmdet_uav.registry  # noqa: F401

from mmdet.structures.bbox import HorizontalBoxes  # isort: skip

from mmdet_uav.datasets.loading import Distort


def sample(*boxes, share_left=1):
    """A wide black image, with a white ellipse in each box. A box's label is its place."""
    fine = np.zeros((4 * 120, 4 * 200, 3), np.uint8)
    for x1, y1, x2, y2 in 4 * np.array(boxes, float).reshape(-1, 4):
        shape = ((x1 + x2 - 1) / 2, (y1 + y2 - 1) / 2), (x2 - x1, y2 - y1), 0
        cv2.ellipse(fine, shape, (255, 255, 255), -1)
    return dict(
        img=cv2.resize(fine, (200, 120), interpolation=cv2.INTER_AREA),
        gt_bboxes=HorizontalBoxes(torch.tensor(boxes, dtype=torch.float32).reshape(-1, 4)),
        gt_bboxes_labels=np.arange(len(boxes)),
        gt_ignore_flags=np.zeros(len(boxes), bool),
        share_left=share_left,
    )


@given(seed=st.integers(0, 10_000), width=st.integers(8, 50), height=st.integers(8, 30))
def test_a_box_stays_tight_on_its_ellipse(seed, width, height):
    np.random.seed(seed)
    distort = Distort(degrees=40, stretch=0.5, gamma=0, share=1)
    moved = distort(sample((85, 40, 85 + width, 40 + height)))
    ys, xs = np.nonzero(moved["img"][..., 0] > 127)
    seen = xs.min(), ys.min(), xs.max() + 1, ys.max() + 1
    np.testing.assert_allclose(moved["gt_bboxes"].numpy()[0], seen, atol=1)


def test_a_box_that_leaves_takes_its_label_with_it():
    np.random.seed(0)
    distort = Distort(degrees=40, stretch=0, share=1)
    results = [distort(sample((0, 0, 6, 6), (90, 50, 110, 70))) for _ in range(9)]
    assert [1] in [result["gt_bboxes_labels"].tolist() for result in results]
    for result in results:
        assert len(result["gt_bboxes"]) == len(result["gt_ignore_flags"])
        assert result["gt_bboxes"].numpy()[-1].tolist() == pytest.approx([90, 50, 110, 70])
    assert distort(sample())["gt_bboxes"].numpy().shape == (0, 4)


def test_the_tone_curve_keeps_black_and_white_and_bends_grey_within_its_limit():
    np.random.seed(0)
    image = np.repeat(np.uint8([[[0], [128], [255]]]), 3, 2)
    distort = Distort(gamma=0.3, share=0)
    tones = np.stack([distort(dict(img=image, share_left=1))["img"][0] for _ in range(200)])
    assert (tones[:, 0] == 0).all() and (tones[:, 2] == 255).all()
    assert 91 <= tones[:, 1].min() < 100 and 153 < tones[:, 1].max() <= 161  # Exponents e^±0.4.


def test_the_end_of_a_run_is_plain():
    before = sample((85, 40, 99, 50), share_left=0.08)
    after = Distort(share=1)(dict(before))
    assert after["img"] is before["img"] and after["gt_bboxes"] is before["gt_bboxes"]
