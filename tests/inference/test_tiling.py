import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mmdet_uav import Detector
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.postprocess import select_boxes
from mmdet_uav.core.windows import tile_starts
from mmdet_uav.inference.tiling import detect_tiled
from tests.inference.models import RULE, BrightSpots, canvas


def visible_parts(views):
    return [select_boxes(*dense, RULE) for dense in BrightSpots()(views)]


def tiles_only(views):
    return [*visible_parts(views[:-1]), *visible_parts([canvas(8, 8)])]


def as_xywh(xyxy):
    return sorted((x1, y1, x2 - x1, y2 - y1) for x1, y1, x2, y2 in xyxy.tolist())


@given(st.integers(1, 5000), st.integers(32, 600), st.floats(0, 0.75))
def test_tiles_cover_the_side_with_the_overlap(length, tile, share):
    overlap = int(tile * share)
    starts = tile_starts(length, tile, overlap)
    assert starts[0] == 0 and starts[-1] == max(length - tile, 0)
    assert all(0 < step <= tile - overlap for step in np.diff(starts))


@pytest.mark.parametrize("detect", [visible_parts, tiles_only])
def test_cars_on_a_seam_come_back_once_and_whole(detect):
    cars = [(400, 300, 20, 10), (422, 300, 20, 10), (495, 200, 40, 20), (980, 590, 20, 10)]
    assert as_xywh(detect_tiled(canvas(1000, 600, cars), detect, 512, 128).xyxy) == cars


@pytest.mark.parametrize("detect", [visible_parts, tiles_only])
@given(st.data())
def test_an_object_of_any_size_and_place_comes_back_once(detect, data):
    x, y = data.draw(st.integers(0, 390)), data.draw(st.integers(0, 290))
    box = x, y, data.draw(st.integers(3, 400 - x)), data.draw(st.integers(3, 300 - y))
    assert as_xywh(detect_tiled(canvas(400, 300, [box]), detect, 100, 20).xyxy) == [box]


def test_an_object_that_no_tile_recognises_comes_from_the_whole_image():
    def detect(views):
        return [*visible_parts([canvas(8, 8)] * (len(views) - 1)), *visible_parts(views[-1:])]

    found = detect_tiled(canvas(400, 300, [(50, 60, 300, 200)]), detect, 100, 20)
    assert as_xywh(found.xyxy) == [(50, 60, 300, 200)]


@pytest.mark.filterwarnings("ignore:The cap")  # Of the pass over the whole image.
def test_a_large_image_is_tiled_in_batches_and_says_so_once(spots, capsys):
    cars = [(x, y, 3, 3) for x in range(5, 480, 12) for y in range(5, 300, 12)]
    detector = Detector("any")
    detector(canvas(480, 300))
    assert spots.batches == [1] and not capsys.readouterr().err
    first, _ = detector([canvas(481, 300, cars)] * 2)
    assert as_xywh(first.xyxy) == cars and len(cars) > 500
    assert max(spots.batches) == 4
    assert capsys.readouterr().err.count("tiles of 160") == 1
    assert len(Detector("any", tile=0)(canvas(4000, 300, [(70, 70, 3, 3)]))) == 0


def test_max_det_caps_the_whole_of_a_tiled_image(spots):
    with pytest.warns(UserWarning, match="cap of 2"):
        found = Detector("any", max_det=2)(canvas(900, 99, [(x, 9, 9, 9) for x in (9, 400, 800)]))
    assert len(found) == 2


def test_too_many_tiles_are_refused():
    with pytest.raises(UserError, match="larger --tile"):
        detect_tiled(np.broadcast_to(canvas(1, 1), (9000, 9000, 3)), visible_parts, 32, 6)
