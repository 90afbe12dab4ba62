from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mmdet_uav.core.records import ImageRecord, Kind
from mmdet_uav.datasets.loading.cache import ImageCache
from mmdet_uav.datasets.tiles import compute_object_size, select_tile_size, split_into_tiles
from tests.builders import write_image


def make_record(width, height, boxes, path=Path("a.png"), kind=Kind.TARGET):
    xywh = np.array(boxes, float).reshape(-1, 4)
    labels, kinds = np.arange(len(xywh)), np.full(len(xywh), kind, np.uint8)
    return ImageRecord(path.stem, path, width, height, xywh, labels, kinds)


@pytest.mark.parametrize(
    ("width", "side", "expected"),
    [(1920, 4, 0), (6400, 100, 0), (6400, 32, 1280), (6400, 16, 640), (6400, 5, 640)],
)
def test_tiles_are_selected_for_tiny_objects_in_large_images(width, side, expected):
    assert select_tile_size([make_record(width, 1000, [(0, 0, side, side)])], 640) == expected


def test_a_minority_of_large_images_counts_by_its_dropped_boxes():
    large, small = (make_record(width, 600, [(0, 0, 16, 16)]) for width in (6400, 640))
    assert select_tile_size([large] + [small] * 8, 640) == 640
    assert select_tile_size([large] + [small] * 10, 640) == 0


@given(st.integers(0, 970), st.integers(0, 570), st.integers(3, 30), st.integers(160, 400))
def test_every_small_target_is_whole_in_some_tile(x, y, side, tile_size):
    tiles = split_into_tiles([make_record(1000, 600, [(x, y, side, side)])], tile_size, 160)
    boxes = [
        (tile.xywh[0] + (*tile.window.xyxy[:2], 0, 0)) * tile_size / 160
        for tile in tiles
        if len(tile.xywh)
    ]
    assert any(np.allclose(box, (x, y, side, side), atol=1.5) for box in boxes)
    assert len(tiles) <= 1.5 * len(boxes) + 1
    assert all(max(tile.width, tile.height) == 160 for tile in tiles)


def test_small_images_stay_whole_and_large_targets_add_the_whole_image():
    small, large = make_record(240, 100, [(0, 0, 9, 9)]), make_record(900, 600, [(0, 0, 99, 9)])
    records = split_into_tiles([small, large], 160, 160)
    assert [record for record in records if not record.window] == [small, large]
    assert len(records) > 2


@pytest.mark.parametrize("tile_size", [128, 224])
def test_the_cache_serves_each_tiles_pixels_from_one_decode(tile_size, tmp_path, monkeypatch):
    from mmdet_uav.datasets.loading import cache

    boxes = [(x, y, 14, 14) for x in range(10, 880, 70) for y in range(10, 480, 70)]
    path = write_image(tmp_path / "a.png", (900, 500), boxes)
    paths, read_image = [], cache.read_image
    monkeypatch.setattr(cache, "read_image", lambda path: paths.append(path) or read_image(path))
    images = ImageCache(128)
    tiles = split_into_tiles([make_record(900, 500, boxes, path)], tile_size, 128)
    for tile in tiles:
        pixels = images(tile)
        assert pixels.shape == (tile.height, tile.width, 3)
        for x1, y1, x2, y2 in tile.boxes(Kind.TARGET)[0].round().astype(int):
            assert pixels[y1:y2, x1:x2].mean() > 220
    assert paths == [path]
    assert compute_object_size(tiles, 128) == pytest.approx(14 * 128 / tile_size, abs=0.1)
