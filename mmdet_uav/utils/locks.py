"""Keeps two processes from working in one directory."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from mmdet_uav.core.errors import UserError

LOCK_NAME = ".mmdet-uav.lock"


@contextmanager
def lock_directory(directory: Path, conflict_message: str) -> Iterator[None]:
    """Hold a lock that ends with the process, however it dies.

    Raises:
        UserError: With `conflict_message`, if another process holds the lock.
    """
    lock = FileLock(directory / LOCK_NAME, blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise UserError(conflict_message) from None
    try:
        yield
    finally:
        lock.release()
