import os
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import settings

from mmdet_uav.core.yapf_cache import fill_yapf_cache

fill_yapf_cache()  # The workers import MMEngine at the same moment.

if "PYTEST_XDIST_WORKER" in os.environ:  # Workers that each spin on every core crawl.
    os.environ["OMP_NUM_THREADS"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["MMDET_UAV_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def real_data():
    """The folder that holds `data/` (real images) and `eval/` (the official kits' figures)."""
    if not os.environ.get("MMDET_UAV_TEST_DATA"):
        pytest.skip("MMDET_UAV_TEST_DATA is not set")
    return Path(os.environ["MMDET_UAV_TEST_DATA"]).resolve()


def pytest_runtest_setup(item):
    if item.get_closest_marker("onnxruntime") and not find_spec("onnxruntime"):
        pytest.skip("onnxruntime is not installed")
