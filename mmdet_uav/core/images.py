"""The one image reader, for training, testing, prediction and the data tools.

An image is the first picture of its file, turned upright as its EXIF tag says. Pillow reads the
header and OpenCV the pixels, or rasterio both of a TIFF; each is imported on first use.
"""

import io
import os
import struct
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np

from mmdet_uav.core.errors import UserError

IMAGE_SUFFIXES = (".bmp", ".jpeg", ".jpg", ".mpo", ".png", ".tif", ".tiff", ".webp")
MAX_PIXELS = 500_000_000  # 1.5 GB once decoded

_ORIENTATION_TAG = 0x0112
_TIFF_MAGIC = (b"II", b"MM")
_BIGTIFF_VERSION = 43
_STRETCH_BLOCK_SIZE = 2**22  # Values converted at a time, which bounds the temporary memory.
_PILLOW_LIMIT_LOCK = threading.Lock()
_BAD_HEADER = (OSError, SyntaxError, ValueError, TypeError, LookupError, EOFError, struct.error)

# Cameras' EXIF blocks often draw this, and it names no file.
warnings.filterwarnings("ignore", "(Possibly )?corrupt EXIF", module="PIL")


class ImageError(UserError):
    """An image file that cannot be used. `cause` is the message without the file's name."""

    def __init__(self, path: str | Path, cause: str) -> None:
        super().__init__(path, cause)
        self.path, self.cause = path, cause

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"


class _Header(NamedTuple):
    width: int  # upright
    height: int
    orientation: int  # the EXIF turn that the decoded pixels still need; 1 is none
    format: str


def is_image_name(name: str) -> bool:
    """Whether a file name has an image suffix, in any case, and is not hidden like `._x.jpg`."""
    return name.lower().endswith(IMAGE_SUFFIXES) and not name.startswith(".")


def list_images(folder: str | Path, recursive: bool = False) -> list[Path]:
    """Return a folder's image files, sorted by name, with those of sub-folders if `recursive`."""
    folder = Path(folder)
    images = []
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if not entry.is_dir():
            if is_image_name(entry.name):
                images.append(folder / entry.name)
        elif recursive and not entry.name.startswith("."):
            # A link to a folder above would list the same files again and again.
            is_loop = entry.is_symlink() and folder.resolve().is_relative_to(Path(entry).resolve())
            images += [] if is_loop else list_images(folder / entry.name, recursive)
    return images


def image_size(path: str | Path) -> tuple[int, int]:
    """Return the upright (width, height), reading only the header. Raises `ImageError`."""
    with _open(path) as file:
        return _read_header(file, path)[:2]


def read_image(path: str | Path) -> np.ndarray:
    """Return the upright pixels as BGR uint8, shape (H, W, 3), by the rules of `as_bgr`.

    Raises:
        ImageError: The file is missing, empty, cut short, not an image or over `MAX_PIXELS`.
    """
    pixels, header = _decode(path, reduced=False)
    turn = header.orientation
    if turn >= 5:
        pixels = pixels.swapaxes(0, 1)
    if turn in (2, 3, 6, 7):
        pixels = pixels[:, ::-1]
    if turn in (3, 4, 7, 8):
        pixels = pixels[::-1]
    return as_bgr(pixels)


def verify_image(path: str | Path) -> tuple[int, int]:
    """Return the upright (width, height) of a file that `read_image` can read, else raise as it.

    A JPEG is decoded at an eighth of its size, which still reads every byte.
    """
    return _decode(path, reduced=True)[1][:2]


def as_bgr(array: np.ndarray) -> np.ndarray:
    """Return pixels as contiguous BGR uint8, shape (H, W, 3).

    Args:
        array: Shape (H, W), or (H, W, C) holding grey, grey and alpha, BGR or BGRA. Alpha is
            dropped. Any type but uint8 is stretched linearly, so that the lowest value becomes 0
            and the highest 255. NaN sets no limit; nor do 0 and the type's largest value (no
            data, dead pixels) while they are a minority.

    Example:
        >>> as_bgr(np.array([[7000, 7200]], np.uint16))[0].tolist()
        [[0, 0, 0], [255, 255, 255]]
    """
    array = np.asarray(array)
    pixels = array[:, :, None] if array.ndim == 2 else array
    is_image = pixels.ndim == 3 and pixels.size and pixels.shape[2] <= 4
    if not is_image or pixels.dtype.kind not in "buif":
        raise UserError(
            "An image array holds numbers, with shape (H, W) or (H, W, 1 to 4 channels); "
            f"this one holds {array.dtype} with shape {array.shape}."
        )
    is_grey = pixels.shape[2] < 3
    pixels = pixels[:, :, : 1 if is_grey else 3]
    if pixels.dtype != np.uint8:
        pixels = stretch_to_uint8(pixels)
    return pixels.repeat(3, axis=2) if is_grey else np.ascontiguousarray(pixels)


def stretch_to_uint8(pixels: np.ndarray, valid: np.ndarray | None = None) -> np.ndarray:
    """Map the value range of `pixels`, shape (H, W, C), linearly to 0..255, as `as_bgr` states.

    Args:
        pixels: Of any real type.
        valid: Boolean, of the same shape. Values where it is false do not affect the range.
    """
    mask = np.isfinite(pixels) if valid is None else np.isfinite(pixels) & valid
    type_max = np.iinfo(pixels.dtype).max if pixels.dtype.kind in "ui" else 0
    inlier_mask = mask & (pixels != 0) & (pixels != type_max)
    low = high = 0.0
    if 2 * np.count_nonzero(inlier_mask) > np.count_nonzero(mask):
        low, high = _compute_range(pixels, inlier_mask)
    if low == high:
        low, high = _compute_range(pixels, mask)
    result = np.zeros(pixels.shape, np.uint8)
    row_count = max(_STRETCH_BLOCK_SIZE // pixels[0].size, 1)
    for start in range(0, len(pixels), row_count) if low < high else ():
        rows = slice(start, start + row_count)
        scaled = pixels[rows].astype(np.result_type(pixels, np.float32)).clip(low, high)
        scaled -= low
        scaled *= 255 / (high - low)
        result[rows] = np.nan_to_num(scaled, copy=False).round()
    return result


def _compute_range(pixels: np.ndarray, mask: np.ndarray) -> tuple[float, float]:
    """Return the minimum and maximum where `mask` is true; two equal values if it never is."""
    first = pixels.flat[mask.argmax()]
    return float(pixels.min(where=mask, initial=first)), float(
        pixels.max(where=mask, initial=first)
    )


def _open(path: str | Path) -> io.BufferedReader:
    try:
        return Path(path).open("rb")
    except FileNotFoundError:
        raise ImageError(path, "the image is missing") from None
    except OSError as error:
        raise ImageError(path, f"the image cannot be opened ({error.strerror})") from None


def _read_header(file: IO[bytes], path: str | Path) -> _Header:
    magic = file.read(2)
    if not magic:
        raise ImageError(path, "the image file is empty")
    file.seek(0)
    if magic in _TIFF_MAGIC:
        from mmdet_uav.io.rasters import read_raster_size

        size, format, orientation = read_raster_size(path), "TIFF", _read_orientation(file)
    else:
        image = _open_with_pillow(file, path, magic)
        size, format = image.size, image.format
        orientation = _read_orientation(image.info.get("exif") or b"")
    width, height = size[::-1] if orientation >= 5 else size
    if width * height > MAX_PIXELS:
        raise ImageError(
            path, f"{width} x {height} is over the limit of {MAX_PIXELS:,} pixels; cut it up first"
        )
    return _Header(width, height, orientation, format)


def _open_with_pillow(file: IO[bytes], path: str | Path, magic: bytes) -> Any:
    from PIL import BmpImagePlugin, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

    readers: dict[bytes, Callable[[IO[bytes]], Any]] = {
        b"\xff\xd8": JpegImagePlugin.JpegImageFile,
        b"\x89P": PngImagePlugin.PngImageFile,
        b"BM": BmpImagePlugin.BmpImageFile,
        b"RI": WebPImagePlugin.WebPImageFile,
    }
    if magic not in readers:
        raise ImageError(path, "not a JPEG, PNG, TIFF, BMP or WebP image")
    try:
        with _disable_pillow_limit():
            return readers[magic](file)
    except _BAD_HEADER as error:
        raise ImageError(path, f"the image is cut short or damaged ({error})") from None


@contextmanager
def _disable_pillow_limit() -> Iterator[None]:
    """Suspend Pillow's pixel limit, a process-wide setting that is below `MAX_PIXELS`."""
    from PIL import Image

    with _PILLOW_LIMIT_LOCK:
        limit, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, None
        try:
            yield
        finally:
            Image.MAX_IMAGE_PIXELS = limit


def _read_orientation(source: bytes | IO[bytes]) -> int:
    """Return the orientation tag, 1 to 8, of an EXIF block or a TIFF file."""
    from PIL.Image import Exif
    from PIL.TiffImagePlugin import ImageFileDirectory_v2

    tags: Exif | ImageFileDirectory_v2
    try:
        if isinstance(source, bytes):
            tags = Exif()
            tags.load(source)
        else:
            header = source.read(16)
            tags = ImageFileDirectory_v2(header if header[2] == _BIGTIFF_VERSION else header[:8])
            source.seek(tags.next)
            tags.load(source)
        orientation = tags.get(_ORIENTATION_TAG)
    except _BAD_HEADER:  # Viewers show such a file as it is stored.
        return 1
    return orientation if isinstance(orientation, int) and 1 <= orientation <= 8 else 1


def _decode(path: str | Path, reduced: bool) -> tuple[np.ndarray, _Header]:
    import cv2

    with _open(path) as file:
        header = _read_header(file, path)
        if header.format == "TIFF":
            from mmdet_uav.io.rasters import read_raster

            return read_raster(path), header
        file.seek(0)
        encoded = np.frombuffer(file.read(), np.uint8)
    flags = cv2.IMREAD_ANYCOLOR | cv2.IMREAD_ANYDEPTH
    if reduced and header.format == "JPEG":
        flags = cv2.IMREAD_REDUCED_GRAYSCALE_8
    try:
        # Unlike `imread`, which fills the rest with grey, this fails on a JPEG that is cut short.
        pixels = cv2.imdecode(encoded, flags | cv2.IMREAD_IGNORE_ORIENTATION)
    except cv2.error:
        pixels = None
    if pixels is None:
        raise ImageError(path, "the image is cut short or damaged; replace or remove it")
    return pixels, header
