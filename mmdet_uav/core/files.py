"""Where caches live, and writes that a crash or a full disk cannot leave half done."""

import functools
import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_cache_path

from mmdet_uav.utils.temporary import create_temporary_directory, remove_abandoned_directories


def cache_dir(name: str) -> Path:
    """Return the cache directory `name`, created if possible. `MMDET_UAV_CACHE` moves them all."""
    folder = Path(os.environ.get("MMDET_UAV_CACHE") or user_cache_path("mmdet-uav")) / name
    with suppress(OSError):  # Callers treat a cache that cannot be used as empty.
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def get_writable_cache_dir(name: str) -> Path:
    """Return `cache_dir(name)` if it is writable, else a private one in the temp directory.

    Raises:
        OSError: If neither can be used.
    """
    if os.access(directory := cache_dir(name), os.W_OK):
        return directory
    # On Windows there is no user ID, and the temporary directory is private already.
    user_id = os.getuid() if hasattr(os, "getuid") else 0
    root = Path(tempfile.gettempdir(), f"mmdet-uav-cache-{user_id}")
    root.mkdir(mode=0o700, exist_ok=True)
    if root.is_symlink() or root.stat().st_uid != user_id:
        raise PermissionError(f"The cache directory {root} belongs to another user.")
    (root / name).mkdir(exist_ok=True)
    return root / name


def sync_file(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


# Once per process, since a cache directory can hold many thousands of files.
_remove_abandoned_once = functools.cache(remove_abandoned_directories)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary path to write; it becomes `path` only once it is whole and on disk.

    This is for caches and a run's own files. Other outputs go through `OutputDirectory`.
    """
    _remove_abandoned_once(path.parent.absolute())
    with create_temporary_directory(path.parent) as directory:
        yield (temporary_path := directory / "output.part")
        sync_file(temporary_path)
        temporary_path.replace(path)


def write_json(path: Path, content: object) -> None:
    with replacing(path) as scratch:
        scratch.write_text(json.dumps(content, indent=1))
