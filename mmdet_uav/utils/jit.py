"""numba's `njit`, with a disk cache wherever one can be written.

numba caches beside the source or under the home directory, and raises at import if it can write
to neither, as under `docker run --user`. Importing this module then points numba at our own cache.
"""

import os
from contextlib import suppress
from functools import partial

import numba

from mmdet_uav.core.files import get_writable_cache_dir


def _configure_cache() -> bool:
    """Return whether numba has a writable cache directory."""
    with suppress(RuntimeError):
        numba.njit(cache=True)(_configure_cache)  # This locates the cache, and compiles nothing.
        return True
    with suppress(OSError):
        directory = str(get_writable_cache_dir("numba"))
        os.environ["NUMBA_CACHE_DIR"] = numba.config.CACHE_DIR = directory  # type: ignore[attr-defined]
        return True
    return False


njit = partial(numba.njit, cache=_configure_cache())
