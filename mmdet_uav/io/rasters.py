"""Reads TIFF files through rasterio: any data type, band count, compression and mask."""

import threading
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import numpy as np
import rasterio
from rasterio.enums import ColorInterp, MaskFlags
from rasterio.errors import NotGeoreferencedWarning, RasterioError

from mmdet_uav.core.images import ImageError, stretch_to_uint8

_BGR_NAMES = ("blue", "green", "red")
_TIFF_SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_WARNINGS_LOCK = threading.Lock()  # `catch_warnings` changes process-wide state.


def read_raster_size(path: str | Path) -> tuple[int, int]:
    """Return the stored (width, height), from the header. Raises `ImageError`."""
    with _open_raster(path) as dataset:
        return dataset.width, dataset.height


def read_raster(path: str | Path) -> np.ndarray:
    """Return the first image as uint8 BGR (H, W, 3) or grey (H, W, 1). Raises `ImageError`.

    Types other than uint8 go through `stretch_to_uint8`, without the no-data, masked and fully
    transparent pixels. An alpha band changes no pixel: cameras flag near-infrared as alpha.
    """
    _check_mask_file(path)
    with _open_raster(path) as dataset:
        if ColorInterp.cyan in dataset.colorinterp:  # GDAL converts only 8-bit CMYK to RGB.
            raise ImageError(path, "CMYK of over 8 bits is not supported; save the image as RGB")
        indexes = _select_bands(dataset)
        pixels = _read_bands(dataset, indexes)
        flags = dataset.mask_flag_enums[indexes[0] - 1]
        is_inverted = dataset.tags(ns="IMAGE_STRUCTURE").get("MINISWHITE") == "YES"
        is_palette = dataset.colorinterp[0] == ColorInterp.palette and not is_inverted
        needs_stretch = pixels.dtype != np.uint8 and not is_palette
        has_mask_band = MaskFlags.per_dataset in flags and MaskFlags.alpha not in flags
        valid = None
        if has_mask_band or (needs_stretch and MaskFlags.all_valid not in flags):
            valid = np.moveaxis(dataset.read_masks(indexes), 0, -1).astype(bool)

        if is_palette:
            colors = np.array(list(dataset.colormap(1).values()), np.uint8)
            pixels = colors[:, 2::-1].take(pixels[..., 0], axis=0, mode="clip")
        elif needs_stretch:
            pixels = stretch_to_uint8(np.abs(pixels) if pixels.dtype.kind == "c" else pixels, valid)
        elif bit_depth := dataset.tags(indexes[0], ns="IMAGE_STRUCTURE").get("NBITS"):
            pixels = np.linspace(0, 255, 2 ** int(bit_depth)).round().astype(np.uint8)[pixels]
    if is_inverted:
        np.invert(pixels, out=pixels)
    if valid is not None and MaskFlags.alpha not in flags:
        pixels *= valid.any(axis=2, keepdims=True)
    return pixels


def _check_mask_file(path: str | Path) -> None:
    """GDAL opens a mask file with any driver, including those that refer to other locations."""
    for mask_path in (Path(f"{path}.msk"), Path(f"{path}.MSK")):
        with suppress(OSError), mask_path.open("rb") as file:
            if file.read(4) not in _TIFF_SIGNATURES:
                raise ImageError(path, f"its mask file {mask_path.name} is not a TIFF; remove it")


@contextmanager
def _open_raster(path: str | Path) -> Iterator[rasterio.DatasetReader]:
    # rasterio parses a relative path as a URL, and GDAL takes only UTF-8 paths.
    source = Path(path).absolute()
    is_utf8 = str(source).encode(errors="replace").decode() == str(source)
    try:
        # Listing the directory for sidecar files would take quadratic time over a dataset.
        with rasterio.Env(GDAL_DISABLE_READDIR_ON_OPEN="TRUE"), ExitStack() as stack:
            file = source if is_utf8 else stack.enter_context(source.open("rb"))
            with _WARNINGS_LOCK, warnings.catch_warnings():
                warnings.simplefilter("ignore", NotGeoreferencedWarning)
                dataset = stack.enter_context(rasterio.open(file, driver="GTiff"))
            yield dataset
    except RasterioError as error:
        cause = str(error.__cause__ or error).replace(str(source), source.name)
        raise ImageError(path, f"the image is cut short or damaged ({cause})") from None


def _select_bands(dataset: rasterio.DatasetReader) -> list[int]:
    """Return the indexes, from 1, of the blue, green and red bands, or of one grey band."""
    descriptions = [(text or "").strip().lower() for text in dataset.descriptions]
    interpretations = [interpretation.name for interpretation in dataset.colorinterp]
    for names in (descriptions, interpretations):
        if set(_BGR_NAMES) <= set(names):
            return [names.index(name) + 1 for name in _BGR_NAMES]
    indexes = [index for index, name in enumerate(interpretations, 1) if name != "alpha"]
    return indexes[2::-1] if len(indexes) >= 3 else indexes[:1] or [1]


def _read_bands(dataset: rasterio.DatasetReader, indexes: list[int]) -> np.ndarray:
    """Return shape (H, W, C), decoded in that memory order so that no copy is needed."""
    dtype = dataset.dtypes[0].replace("complex_int16", "complex64")
    pixels = np.empty((dataset.height, dataset.width, len(indexes)), dtype)
    dataset.read(indexes, out=np.moveaxis(pixels, -1, 0))
    return pixels
