"""Temporary directories beside their destination, which a killed process cannot leak for long."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

_PREFIX, _DIRECTORY_SUFFIX, _LOCK_SUFFIX = ".mmdet-uav-tmp-", ".part", ".lock"


def lock_file(file: IO, blocking: bool = True) -> bool:
    """Lock `file` until it is closed or the process dies. Return False if that is not possible.

    On Windows this does nothing: a file that is open there cannot be deleted anyway. filelock is
    not used because it adds a tenth to the start-up time of `predict`.
    """
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | (0 if blocking else fcntl.LOCK_NB))
        except OSError:  # Another process holds it, or the file system has no locks.
            return False
    return True


@contextmanager
def create_temporary_directory(parent: Path) -> Iterator[Path]:
    """Yield a new, empty directory under `parent`, and delete it afterwards."""
    root = parent / f"{_PREFIX}{os.urandom(8).hex()}{_DIRECTORY_SUFFIX}"
    lock_path = root.with_suffix(_LOCK_SUFFIX)
    try:
        with lock_path.open("xb") as lock:
            lock_file(lock)
            try:
                root.mkdir()
                yield root
            finally:
                shutil.rmtree(root, ignore_errors=True)
    finally:
        with suppress(OSError):
            lock_path.unlink()


def remove_abandoned_directories(parent: Path) -> None:
    """Delete the temporary directories under `parent` whose processes have died."""
    for path in parent.glob(f"{_PREFIX}*"):
        lock_path = path.with_suffix(_LOCK_SUFFIX)
        with suppress(OSError):
            with suppress(FileNotFoundError):  # An earlier removal was interrupted.
                with lock_path.open("r+b") as lock:
                    if not lock_file(lock, blocking=False):
                        continue
                lock_path.unlink()
            shutil.rmtree(path.with_suffix(_DIRECTORY_SUFFIX))
