"""Lets several processes import MMEngine at once, on a machine that never has.

MMEngine imports yapf, whose first import caches a grammar. yapf 0.43 renames that file into place
before it flushes it, so another process can read it empty and die of an `EOFError`.
"""

from contextlib import suppress


def fill_yapf_cache() -> None:
    """Import yapf in one process at a time. Call it before anything imports MMEngine."""
    from filelock import FileLock
    from platformdirs import user_cache_path

    lock = user_cache_path("YAPF", "Google") / "import.lock"
    # A read-only home, or a file system without locks, must not stop a run.
    with suppress(OSError, NotImplementedError), FileLock(lock, timeout=30):
        import yapf  # noqa: F401
