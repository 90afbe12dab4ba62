"""Processes that start together share yapf's cache, which the first of them writes."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="XDG_CACHE_HOME moves the cache")

FILL = "from mmdet_uav.core.yapf_cache import fill_yapf_cache; fill_yapf_cache(); import yapf"
# As when a process loses its core between yapf's rename and its flush.
STALL = """
import os, time
def rename(old, new):
    os.replace(old, new)
    if os.path.getsize(new) == 0:
        print("empty", flush=True)
        time.sleep(2)
os.rename = rename
"""


def python(code, cache):
    environment = {**os.environ, "XDG_CACHE_HOME": str(cache)}
    return subprocess.Popen([sys.executable, "-c", code], env=environment, stdout=subprocess.PIPE)


def test_a_process_waits_for_a_cache_that_is_half_written(tmp_path):
    with python(STALL + FILL, tmp_path) as first:
        if not first.stdout.readline():
            pytest.skip("This yapf never shows an empty cache")
        with python(FILL, tmp_path) as second:
            assert (second.wait(), first.wait()) == (0, 0)


def test_a_cache_that_cannot_be_written_stops_nothing(tmp_path):
    (tmp_path / "file").touch()
    with python(FILL, tmp_path / "file") as process:
        assert process.wait() == 0
