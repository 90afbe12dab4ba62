"""Decides whether a zoo model's INT8 form is accurate and fast on this CPU.

Both depend on the CPU: 8-bit sums can saturate, and a CPU without 8-bit instructions emulates them.
The reference is the same graph in floating point, without its activation quantizers, so the check
needs no PyTorch. The error of rounding the weights is the same on every CPU, and is already in the
model's published score.
"""

import hashlib
import json
import time
from contextlib import suppress
from pathlib import Path

import numpy as np

from mmdet_uav import zoo
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.files import get_writable_cache_dir, write_json
from mmdet_uav.inference.agreement import gap, probe_input
from mmdet_uav.inference.libraries import openvino_core, require
from mmdet_uav.inference.runtimes import OpenVinoRuntime, thread_count, try_native_precision

# The mean differences of the best candidates, relative to their sides and their scores. Where
# INT8 works, they are about 0.005 and 0.05.
MAX_SIDE_ERROR, MAX_SCORE_ERROR = 0.03, 0.2
TIMED_RUN_COUNT = 5


def find_int8_problem(path: Path) -> str | None:
    """Return why the zoo's INT8 model at `path` should not be used here, or None if it should.

    The answer is cached per model, CPU, OpenVINO version and thread count.
    """
    cache_path = None
    with suppress(OSError, ValueError, LookupError, TypeError):
        cache_path = get_writable_cache_dir("int8") / f"{_get_cache_key(path)}.json"
        return json.loads(cache_path.read_bytes())["problem"]
    try:
        problem = _measure_int8(path)
    except (UserError, OSError, RuntimeError) as error:
        return f"cannot run here ({error})"
    if cache_path:
        with suppress(OSError):
            write_json(cache_path, {"problem": problem})
    return problem


def _get_cache_key(path: Path) -> str:
    properties = ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")
    cpu = [openvino_core().get_property("CPU", name) for name in properties]
    digest = hashlib.sha256(repr((cpu, require("openvino").__version__, thread_count())).encode())
    for file in (path, path.with_suffix(".bin")):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:32]


def _measure_int8(path: Path) -> str | None:
    checksums = json.loads(path.with_name(zoo.RECORD).read_bytes())["sha256"]
    for file in (path, path.with_suffix(".bin")):
        if hashlib.sha256(file.read_bytes()).hexdigest() != checksums.get(file.name):
            return f"is not the one that was scored: {file} has another checksum"
    quantized, reference = OpenVinoRuntime(path), OpenVinoRuntime(path)
    reference.remove_quantizers()
    images = [probe_input(quantized.card)]
    error = gap(reference(images)[0], quantized(images)[0])
    if not (error.side_share <= MAX_SIDE_ERROR and error.score_share <= MAX_SCORE_ERROR):
        return (
            f"differs from float32 on this CPU, by {error.side_share:.0%} in box coordinates and "
            f"{error.score_share:.0%} in scores"
        )
    try_native_precision(reference)  # As the float model would run.
    seconds = [
        [_time_run(r, images) for r in (quantized, reference)] for _ in range(TIMED_RUN_COUNT)
    ]
    int8_seconds, float_seconds = np.min(seconds, axis=0)  # Other processes only ever add time.
    if int8_seconds >= float_seconds:
        return f"is no faster than {reference.precision} on this CPU"
    return None


def _time_run(runtime: OpenVinoRuntime, images: list[np.ndarray]) -> float:
    start = time.perf_counter()
    runtime(images)
    return time.perf_counter() - start
