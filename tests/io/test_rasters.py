import os
import warnings

import numpy as np
import pytest
import rasterio
from PIL import Image
from rasterio.enums import ColorInterp

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.images import image_size, read_image
from tests.builders import exif_turn

pytestmark = pytest.mark.filterwarnings("error")

# Neither 0 nor a type's maximum, which the stretch may exclude; the range is 51 steps of 5.
LEVELS = np.random.default_rng(0).integers(1, 53, (48, 64, 3))
RGB = ((LEVELS - 1) * 5).astype(np.uint8)
BGR = RGB[..., ::-1]
GREY = RGB[..., :1]


def write_raster(path, pixels, configure=None, **options):
    height, width, count = pixels.shape
    profile = dict(driver="GTiff", width=width, height=height, count=count, dtype=pixels.dtype)
    with (
        warnings.catch_warnings(action="ignore"),
        rasterio.open(path, "w", **profile | options) as dataset,
    ):
        if configure:
            configure(dataset)
        dataset.write(np.moveaxis(pixels, -1, 0))
    return path


def assert_pixels(path, expected):
    np.testing.assert_array_equal(read_image(path), np.broadcast_to(expected, BGR.shape))


@pytest.mark.parametrize("interleave", ["pixel", "band"])
@pytest.mark.parametrize("band_count", [1, 2, 3, 4, 5, 12])
@pytest.mark.parametrize("dtype", ["u1", "i1", "u2", "i2", "u4", "i8", "f4", "f8", "c8"])
def test_data_types_and_band_counts(tmp_path, capfd, dtype, band_count, interleave):
    values = RGB if dtype == "u1" else LEVELS
    pixels = np.dstack([values, np.full((48, 64, 9), 100)])[..., :band_count].astype(dtype)
    path = write_raster(tmp_path / "a.tif", pixels, interleave=interleave)
    assert image_size(path) == (64, 48)
    assert_pixels(path, BGR if band_count >= 3 else GREY)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    "options",
    [
        *({"compress": name} for name in ("lzw", "deflate", "zstd", "lzma", "packbits", "lerc")),
        {"compress": "webp", "webp_lossless": True},
        {"compress": "zstd", "predictor": 2, "tiled": True, "blockxsize": 16, "blockysize": 32},
        {"bigtiff": "yes"},
        {"bigtiff": "yes", "endianness": "big"},
        {"driver": "COG", "blocksize": 128},
    ],
    ids=str,
)
def test_encodings(tmp_path, options):
    assert_pixels(write_raster(tmp_path / "a.tif", RGB, **options), BGR)


def test_ycbcr_jpeg_and_cmyk(tmp_path):
    pixels = np.full((48, 64, 3), (200, 30, 90), np.uint8)
    write_raster(tmp_path / "jpeg.tif", pixels, compress="jpeg", photometric="ycbcr")
    Image.fromarray(pixels).convert("CMYK").save(tmp_path / "cmyk.tif")
    for name in ("jpeg.tif", "cmyk.tif"):
        assert read_image(tmp_path / name)[8, 8].tolist() == pytest.approx([90, 30, 200], abs=3)


@pytest.mark.parametrize("mode", ["P", "1", "LA"])
def test_pillow_modes(tmp_path, mode):
    image = Image.fromarray(RGB).convert(mode)
    image.save(tmp_path / "a.tif")
    assert_pixels(tmp_path / "a.tif", np.array(image.convert("RGB"))[..., ::-1])


def test_bit_depth_and_inverted_grey(tmp_path):
    assert_pixels(write_raster(tmp_path / "a.tif", GREY // 16, nbits=4), GREY // 16 * 17)
    for pixels in (GREY, LEVELS[..., :1].astype("u2")):
        assert_pixels(write_raster(tmp_path / "a.tif", pixels, photometric="miniswhite"), ~GREY)


@pytest.mark.parametrize(
    ("dtype", "nodata"), [("f4", -10000), ("f4", np.nan), ("f4", -3.4028235e38), ("i2", 9999)]
)
def test_nodata_is_excluded_from_the_stretch(tmp_path, dtype, nodata):
    pixels, expected = (LEVELS[..., :1] + 14).astype(dtype), GREY.copy()
    pixels[:, :40], expected[:, :40] = nodata, 0
    assert_pixels(write_raster(tmp_path / "a.tif", pixels, nodata=nodata), expected)


@pytest.mark.parametrize("is_internal", [True, False])
@pytest.mark.parametrize("source", [RGB, LEVELS.astype("u2")], ids=["uint8", "uint16"])
def test_masked_pixels_are_black(tmp_path, source, is_internal):
    pixels, expected, mask = source.copy(), BGR.copy(), np.ones((48, 64), bool)
    pixels[:, :40], expected[:, :40], mask[:, :40] = 200, 0, False
    with rasterio.Env(GDAL_TIFF_INTERNAL_MASK=is_internal):
        path = write_raster(tmp_path / "a.tif", pixels, lambda dataset: dataset.write_mask(mask))
    assert_pixels(path, expected)


def test_saturated_uint8_pixels_survive_a_nodata_of_255(tmp_path):
    assert_pixels(write_raster(tmp_path / "a.tif", GREY, nodata=255), GREY)


@pytest.mark.parametrize("source", [RGB, LEVELS.astype("u2")], ids=["uint8", "uint16"])
def test_near_infrared_flagged_as_alpha_changes_no_pixel(tmp_path, source):
    pixels = np.dstack([source, GREY[::-1]])
    assert_pixels(write_raster(tmp_path / "a.tif", pixels, photometric="rgb", alpha="yes"), BGR)


@pytest.mark.parametrize("attribute", ["descriptions", "colorinterp"])
def test_named_bands_are_selected(tmp_path, attribute):
    names = ["undefined", "blue", "green", "red"]
    values = [name.title() if attribute == "descriptions" else ColorInterp[name] for name in names]
    pixels = np.dstack([np.full((48, 64), 900), LEVELS[..., ::-1]]).astype("u2")
    path = write_raster(tmp_path / "a.tif", pixels, lambda d: setattr(d, attribute, values))
    assert_pixels(path, BGR)


def test_bigtiff_orientation(tmp_path):
    Image.fromarray(np.rot90(RGB)).save(tmp_path / "a.tif", big_tiff=True, exif=exif_turn(6))
    assert_pixels(tmp_path / "a.tif", BGR)


@pytest.mark.parametrize("name", [b"zip:a!b?c=1#d.tif", b"caf\xe9.tif"])
def test_unusual_file_names(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    write_raster(tmp_path / "a.tif", RGB).rename(os.fsdecode(name))
    assert_pixels(os.fsdecode(name), BGR)


def test_pixel_limit(tmp_path):
    for side in (22_000, 23_000):
        profile = dict(width=side, height=side, count=1, dtype="uint8", tiled=True, sparse_ok=True)
        with warnings.catch_warnings(action="ignore"):
            rasterio.open(tmp_path / f"{side}.tif", "w", **profile).close()
    assert image_size(tmp_path / "22000.tif") == (22_000, 22_000)
    with pytest.raises(UserError, match="23000 x 23000 is over the limit"):
        read_image(tmp_path / "23000.tif")


@pytest.mark.parametrize("compress", ["none", "zstd", "jpeg"])
def test_truncated_file_is_refused(tmp_path, capfd, compress):
    path = write_raster(tmp_path / "a.tif", RGB, compress=compress)
    path.write_bytes(path.read_bytes()[:-200])
    with pytest.raises(UserError, match=r"a\.tif: the image is cut short"):
        read_image(path)
    assert capfd.readouterr().err == ""


def test_mask_file_of_another_format_is_refused(tmp_path):
    path = write_raster(tmp_path / "a.tif", RGB)
    (tmp_path / "a.tif.msk").write_text("not a mask")
    with pytest.raises(UserError, match=r"a\.tif\.msk is not a TIFF"):
        read_image(path)
