"""Training images, decoded and scaled once, in files that every worker maps into memory."""

import mmap
import shutil
import time
from contextlib import suppress
from pathlib import Path

import numpy as np

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.files import cache_dir, replacing
from mmdet_uav.core.images import read_image
from mmdet_uav.core.records import ImageRecord, Kind
from mmdet_uav.core.resize import GREY, scale_image, scaled_size
from mmdet_uav.datasets.cache import digest, stamp

SPARE_DISK = 2 * 2**30  # The cache never takes the last bytes, which checkpoints need.
UNUSED_DAYS = 30  # After this, a data set's folder is deleted from the cache.


def paint_ignored(image: np.ndarray, record: ImageRecord) -> np.ndarray:
    """Grey out what must not be learnt as background, but for the targets that lie within it.

    `image` is the record's, at any scale. It is returned as it is if there is nothing to paint.
    """
    ignored = record.boxes(Kind.REGION, Kind.CROWD)[0]
    if not len(ignored):
        return image
    scale = np.tile(np.divide(image.shape[1::-1], (record.width, record.height)), 2)

    def windows(boxes: np.ndarray) -> list[tuple[slice, slice]]:
        corners = (boxes * scale).clip(0)
        low, high = np.floor(corners[:, :2]).astype(int), np.ceil(corners[:, 2:]).astype(int)
        return [np.s_[y1:y2, x1:x2] for (x1, y1), (x2, y2) in zip(low, high, strict=True)]

    painted = image.copy()
    for window in windows(ignored):
        painted[window] = GREY
    for window in windows(record.boxes(Kind.TARGET)[0]):
        painted[window] = image[window]
    return painted


class ImageCache:
    """Gives each record's image at long side `size`, with its ignored regions painted out.

    An entry is the raw pixels followed by a digest of the source file's size and times and of
    the annotations, so a change to either replaces it. A tile is a slice of its parent's entry.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self.entries: dict[ImageRecord, tuple[Path, bytes]] = {}
        self.folders: dict[Path, Path] = {}
        self.parent_caches: dict[int, ImageCache] = {}  # By long side.

    def __call__(self, record: ImageRecord) -> np.ndarray:
        """Return a BGR image that must not be written to."""
        if record.window:
            parent, long_side, (x1, y1, x2, y2) = record.window
            parent_cache = self.parent_caches.setdefault(long_side, ImageCache(long_side))
            return scale_image(parent_cache(parent)[y1:y2, x1:x2], self.size)
        if record not in self.entries:
            self.entries[record] = self._locate(record)
        path, state = self.entries[record]
        width, height = scaled_size(record.width, record.height, self.size)
        with suppress(OSError, ValueError), path.open("rb") as file:
            data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            if data[width * height * 3 :] == state:
                return np.ndarray((height, width, 3), np.uint8, data)

        image = read_image(record.path)
        if image.shape[:2] != (record.height, record.width):
            raise UserError(f"{record.path} has changed size since its annotations were read.")
        image = paint_ignored(scale_image(image, self.size), record)
        with suppress(OSError):  # Without room, training goes on and decodes each time.
            if shutil.disk_usage(path.parent).free > SPARE_DISK:
                with replacing(path) as scratch:
                    scratch.write_bytes(image.tobytes() + state)
        return image

    def _locate(self, record: ImageRecord) -> tuple[Path, bytes]:
        source = record.path.absolute()
        if source.parent not in self.folders:
            self.folders[source.parent] = self._claim_folder(source.parent)
        state = digest(stamp(source), record.xywh.tobytes(), record.kinds.tobytes())
        return self.folders[source.parent] / digest(source.name), state.encode()

    def _claim_folder(self, images: Path) -> Path:
        root = cache_dir("images")
        folder = root / digest(images, self.size)
        with suppress(OSError):
            folder.mkdir(mode=0o700, exist_ok=True)  # These are copies of the user's images.
            folder.touch()
            if not self.folders:
                _evict_unused_entries(root)
        return folder


def _evict_unused_entries(root: Path) -> None:
    for path in root.iterdir():
        with suppress(OSError):
            if time.time() - path.lstat().st_mtime > UNUSED_DAYS * 86400:
                (shutil.rmtree if path.is_dir() else Path.unlink)(path)
