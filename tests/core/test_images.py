import struct
import zlib

import cv2
import numpy as np
import pytest
from PIL import Image, ImageOps

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.images import as_bgr, image_size, list_images, read_image, verify_image
from tests.builders import exif_turn, write_image

RGB = np.random.default_rng(0).integers(0, 256, (48, 64, 3), np.uint8)


@pytest.mark.parametrize("turn", range(1, 9))
@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp", ".tif"])
def test_orientation_is_applied_as_pillow_applies_it(tmp_path, suffix, turn):
    box = [(10, 20, 20, 10)]
    path = write_image(tmp_path / f"a{suffix}", (120, 80), box, exif=exif_turn(turn))
    stored = Image.open(write_image(tmp_path / "stored.png", (120, 80), box))
    stored.getexif()[0x0112] = turn
    expected = np.array(ImageOps.exif_transpose(stored))
    assert image_size(path) == verify_image(path) == ((80, 120) if turn >= 5 else (120, 80))
    pixels = read_image(path)
    assert np.array_equal(pixels[..., 1] > 150, expected[..., 1] > 150)
    assert pixels.flags.c_contiguous and pixels.flags.writeable


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L", "LA", "P", "1"])
def test_every_mode_gives_three_channels(tmp_path, mode):
    image = Image.fromarray(RGB).convert(mode)
    image.save(tmp_path / "größe.png")
    expected = np.array(image.convert("RGB"))[..., ::-1]
    assert np.array_equal(read_image(tmp_path / "größe.png"), expected)


def test_cmyk_jpeg_keeps_its_colours(tmp_path):
    Image.new("RGB", (16, 16), (200, 30, 90)).convert("CMYK").save(tmp_path / "a.jpg")
    assert read_image(tmp_path / "a.jpg")[8, 8].tolist() == pytest.approx([90, 30, 200], abs=4)


def test_arrays_follow_the_rule_for_files():
    grey = RGB[..., 0]
    assert np.array_equal(as_bgr(grey), np.dstack([grey] * 3))
    assert np.array_equal(as_bgr(np.dstack([RGB, grey])), RGB)
    assert as_bgr(np.array([[np.nan, 0.25, 0.5, 1.25]]))[0, :, 0].tolist() == [0, 0, 64, 255]
    assert not as_bgr(np.full((2, 2), 7, np.uint16)).any()


@pytest.mark.parametrize("shape", [(5,), (0, 4, 3), (3, 48, 64), (1, 8, 8, 3)])
def test_other_shapes_are_refused(shape):
    with pytest.raises(UserError, match="shape"):
        as_bgr(np.zeros(shape, np.uint8))


@pytest.mark.parametrize(("suffix", "dtype"), [(".tif", "u2"), (".png", "u2"), (".tif", "f4")])
def test_narrow_thermal_range_stays_visible(tmp_path, suffix, dtype):
    thermal = np.full((48, 64), 7000, dtype)
    thermal[10:12, 20:22] = 7200
    thermal[:, :5] = 0  # no data
    cv2.imwrite(tmp_path / f"a{suffix}", thermal)
    pixels = read_image(tmp_path / f"a{suffix}")
    assert pixels[10, 20].tolist() == [255] * 3 and pixels[30, 30].tolist() == [0] * 3
    assert np.array_equal(pixels, as_bgr(thermal))


def test_two_picture_file_is_its_first_picture(tmp_path):
    more = dict(format="MPO", save_all=True, append_images=[Image.new("RGB", (40, 30))])
    path = write_image(tmp_path / "DJI_0007.JPG", **more)
    assert list_images(tmp_path) == [path]
    assert image_size(path) == (160, 120) and read_image(path).shape == (120, 160, 3)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("share", [0, 0.002, 0.5, 0.95])
@pytest.mark.parametrize("suffix", [".jpg", ".progressive.jpg", ".png", ".webp", ".tif", ".bmp"])
def test_cut_files_are_refused_by_name(tmp_path, suffix, share):
    path = write_image(tmp_path / f"cut{suffix}", progressive="progressive" in suffix)
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * share)])
    for read in (read_image, verify_image):
        with pytest.raises(UserError, match=r"cut\..*(empty|cut short)"):
            read(path)


def test_missing_and_foreign_files_are_refused_by_name(tmp_path):
    with pytest.raises(UserError, match=r"a\.jpg: the image is missing"):
        read_image(tmp_path / "a.jpg")
    (tmp_path / "a.jpg").write_text("<html>404</html>")
    with pytest.raises(UserError, match=r"a\.jpg: not a JPEG"):
        image_size(tmp_path / "a.jpg")


def test_the_pixel_limit_is_taken_from_the_header(tmp_path):
    def claiming(side):
        path = write_image(tmp_path / "a.png")
        data = path.read_bytes()
        chunk = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
        path.write_bytes(data[:12] + chunk + struct.pack(">I", zlib.crc32(chunk)) + data[33:])
        return path

    assert image_size(claiming(20_000)) == (20_000, 20_000)
    with pytest.raises(UserError, match="30000 x 30000 is over the limit"):
        read_image(claiming(30_000))


def test_listing(tmp_path):
    (tmp_path / "sub.jpg").mkdir()
    (tmp_path / "sub.jpg" / "loop").symlink_to(tmp_path)
    for name in ("b.png", "a.JPG", "._a.JPG", "notes.txt", "sub.jpg/c.tif"):
        (tmp_path / name).touch()
    assert [path.name for path in list_images(tmp_path)] == ["a.JPG", "b.png"]
    assert [path.name for path in list_images(tmp_path, True)] == ["a.JPG", "b.png", "c.tif"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("side", [10_000, 22_000, 23_000])
def test_jpeg_limit_is_ours_and_not_pillows(tmp_path, side):
    path, pillow_limit = write_image(tmp_path / "a.jpg"), Image.MAX_IMAGE_PIXELS
    content = bytearray(path.read_bytes())
    struct.pack_into(">HH", content, content.index(b"\xff\xc0") + 5, side, side)
    path.write_bytes(content)
    if side**2 <= 500_000_000:
        assert image_size(path) == (side, side)
    else:
        with pytest.raises(UserError, match="over the limit of 500,000,000"):
            read_image(path)
    assert pillow_limit == Image.MAX_IMAGE_PIXELS
