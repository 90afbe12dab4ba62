"""Runs the checks and timings that need a GPU, and writes what they gave as JSON.

    python tools/benchmarks/gpu.py VISDRONE_ROOT --out gpu.json [--parts checks training ...]

Each part is a process with a time limit. The file is written after each, and a later call adds to
it, so a failure or a short loan of a machine loses only one part. `--device cpu` rehearses the
script at a small size, and proves nothing about a GPU. It needs the `dev` and `bench` extras.
"""

import argparse
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import torch

from mmdet_uav.core.machine import core_count

HERE = Path(__file__).resolve().parent
TESTS = ("tests/test_cuda.py", "tests/ops", "tests/datasets/loading/test_pool.py")
PARTS = ("checks", "training", "speed", "throughput")


def _command(part: str, data: str, device: str, junit: Path) -> list[object]:
    if part == "checks":
        return ["-m", "pytest", *(HERE.parents[1] / path for path in TESTS), f"--junitxml={junit}"]
    if part in ("speed", "throughput"):
        return [HERE / "kestrel.py", part, data, "--device", device]
    # The warm-up covers the compilation, which starts at step 30.
    batch, warm_up, steps = (2, 1, 1) if device == "cpu" else (16, 50, 340)
    peers = ["uncompiled", "stock", "ultralytics"]
    size = ["--batch", batch, "--warm-up", warm_up, "--steps", steps, "--max-seconds", 5]
    model = ["--configs", "gcl_yolo_s_visdrone"]
    return [HERE / "training.py", data, *model, *size, "--json", "--peers", *peers]


def _outcomes(junit: Path) -> dict[str, str]:
    """Each test's name, with "passed" or else what became of it."""
    return {
        case.attrib["name"]: next((f"{e.tag}: {e.get('message')}" for e in case), "passed")
        for case in ElementTree.parse(junit).iter("testcase")
    }


def run(part: str, args: argparse.Namespace) -> dict[str, Any]:
    env = os.environ | {"MMDET_UAV_TEST_DEVICE": args.device}
    if args.device == "cpu":
        env["CUDA_VISIBLE_DEVICES"] = ""
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        junit = Path(scratch, "junit.xml")
        words = [sys.executable, *map(str, _command(part, args.data, args.device, junit))]
        pipes = dict(stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        with subprocess.Popen(words, env=env, start_new_session=True, **pipes) as process:
            try:
                out, errors = process.communicate(timeout=args.limit)
            except (subprocess.TimeoutExpired, KeyboardInterrupt):
                os.killpg(process.pid, signal.SIGKILL)  # Its own workers hold the pipes too.
                out, errors = process.communicate()
        result: dict[str, Any] = {"exit": process.returncode, "seconds": time.monotonic() - start}
        if junit.exists():
            result["tests"] = _outcomes(junit)
    if process.returncode:
        result["output"] = (out[-4000:], errors[-4000:])
    elif part != "checks":
        result |= json.loads(out.splitlines()[-1])
    return result


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda")
    parser.add_argument("--limit", type=float, default=900, help="seconds for each part")
    args = parser.parse_args()
    if args.device == "cuda" and not torch.cuda.is_available():
        parser.error("torch sees no GPU. `--device cpu` rehearses the script.")
    name = torch.cuda.get_device_name() if args.device == "cuda" else "cpu"
    machine = {"device": name, "cores": core_count(), "torch": torch.__version__}
    results = json.loads(args.out.read_bytes()) if args.out.exists() else {}
    for part in args.parts:
        results[part] = machine | run(part, args)
        args.out.write_text(json.dumps(results, indent=1))
        print(f"{part}: exit {results[part]['exit']} after {results[part]['seconds']:.0f} s")
    return any(results[part]["exit"] for part in args.parts)


if __name__ == "__main__":
    sys.exit(main())
