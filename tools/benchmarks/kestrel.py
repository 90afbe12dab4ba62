"""Kestrel beside Ultralytics' YOLO26n: the time from an array to boxes, and learning in minutes.

    python tools/benchmarks/kestrel.py speed|throughput DATA [--models NAME ...] [--device cuda]
    python tools/benchmarks/kestrel.py learning DATA [--minutes 10] [--only kestrel|yolo26n]

It needs the `bench` extra and no network, and prints JSON. In `speed`, YOLO26n is untrained, so it
has no boxes to handle, and is exported for the shape that its letterbox gives a 16:9 image.
"""

import argparse
import json
import os
import statistics
import sys
import tempfile
import time
import timeit
import warnings
from collections.abc import Callable
from contextlib import chdir, redirect_stdout
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from peers import ultralytics_trainer

from mmdet_uav import Detector, zoo
from mmdet_uav.apis.data import convert_data
from mmdet_uav.apis.predict import predict
from mmdet_uav.apis.train import train
from mmdet_uav.core.images import read_image
from mmdet_uav.core.postprocess import DEFAULT_CONFIDENCE, Boxes
from mmdet_uav.datasets.source import open_data
from mmdet_uav.evaluation.scoring import score
from mmdet_uav.inference.runtimes import thread_count

SHAPE = (384, 640)
ROUNDS = 3


def _yolo_paths(data: str, folder: Path, device: str) -> dict[str, Callable]:
    from ultralytics import YOLO

    if device == "cpu":
        convert_data(data, "yolo", folder / "yolo")
        calibration = dict(int8=True, data=str(folder / "yolo/data.yaml"), fraction=0.2)
        exports = {"OpenVINO": {}, "OpenVINO INT8": calibration}
        exports = {name: dict(flags, format="openvino") for name, flags in exports.items()}
        exports["ONNX Runtime"] = dict(format="onnx", simplify=False)
    else:
        exports = {"TensorRT": dict(format="engine", half=True)} if find_spec("tensorrt") else {}
    settings = dict(imgsz=SHAPE, device=device, nms=False, verbose=False)
    paths = {"PyTorch": partial(YOLO("yolo26n.yaml").predict, half=device != "cpu", **settings)}
    if device != "cpu":
        compiled = dict(settings, half=True, compile="reduce-overhead")
        paths["PyTorch, compiled"] = partial(YOLO("yolo26n.yaml").predict, **compiled)
    for name, flags in exports.items():
        file = YOLO("yolo26n.yaml").export(**settings, **flags)
        paths[name] = partial(YOLO(file, task="detect").predict, **settings)
    return paths


def speed(data: str, models: list[str], device: str, folder: Path) -> dict[str, Any]:
    """Each rival takes the validation images in turn, several times. A time is their median."""
    images = [read_image(record.path) for record in open_data(data).scored()]
    peers = {f"YOLO26n, {name}": run for name, run in _yolo_paths(data, folder, device).items()}
    ours = {model: Detector(model, conf=None, device=device) for model in models}  # As scored.
    conf = DEFAULT_CONFIDENCE
    ours |= {f"{model}, conf {conf}": Detector(model, conf, device=device) for model in models}
    times: dict[str, list[float]] = {name: [] for name in peers | ours}
    warnings.filterwarnings("ignore", "The cap of")  # Scoring fills it.
    for _ in range(ROUNDS):
        for name, run in (peers | ours).items():
            for image in {image.shape: image for image in images}.values():
                run(image)
            torch.set_num_threads(thread_count())  # Ultralytics would leave a core idle in each.
            cv2.setNumThreads(thread_count())
            for image in images:
                start = time.perf_counter()
                run(image)
                times[name].append(1000 * (time.perf_counter() - start))
    ms = {name: statistics.median(own) for name, own in times.items()}
    fastest = min(ms[name] for name in peers)
    return {
        "ms": ms,
        "runtimes": {model: detector.runtime.name for model, detector in ours.items()},
        "against_the_fastest_yolo26n": {model: fastest / ms[model] for model in ours},
    }


def measure_throughput(data: str, models: list[str], device: str, output: Path) -> dict[str, Any]:
    """Return images a second from a directory of files, in each rival's fastest of three passes."""
    from ultralytics import YOLO

    records = open_data(data).scored()
    directory, yolo = records[0].path.parent, YOLO("yolo26n.yaml")
    settings = dict(imgsz=SHAPE, device=device, half=device != "cpu", nms=False, verbose=False)
    runs = {
        f"YOLO26n, batch {batch}": partial(yolo.predict, directory, batch=batch, **settings)
        for batch in (1, 16)
    }
    peers = list(runs)
    for model in models:  # This includes loading the model and writing detections.json.
        runs[model] = partial(predict, model, [directory], output / Path(model).name, device=device)
    rates = {
        name: len(records) / min(timeit.repeat(run, number=1, repeat=ROUNDS))
        for name, run in runs.items()
    }
    fastest = max(rates[name] for name in peers)
    ratios = {model: rates[model] / fastest for model in models}
    return {"images_per_second": rates, "against_the_fastest_yolo26n": ratios}


def _yolo_scores(data: str, minutes: float, folder: Path) -> dict[str, Any]:
    from ultralytics import YOLO

    convert_data(data, "yolo", folder / "yolo")
    trainer = ultralytics_trainer(folder, imgsz=640, time=minutes / 60, cache="ram", save=True)
    trainer.add_callback("on_train_start", lambda _: torch.set_num_threads(thread_count()))
    trainer.train()
    model, source, found = YOLO(trainer.last), open_data(data), []
    for record in source.scored():
        boxes = model(read_image(record.path), conf=0.001, max_det=500, verbose=False)[0].boxes
        xyxy, scores, labels = (x.cpu().numpy() for x in (boxes.xyxy, boxes.conf, boxes.cls))
        found.append(Boxes(xyxy, scores, labels.astype(np.int64)).as_predictions())
    return score(source.scored(), found, source.classes, "coco")


def learning(data: str, minutes: float, only: str | None, folder: Path) -> dict[str, Any]:
    """Both start from scratch with their defaults. Our protocol scores both."""
    results = {}
    if only != "yolo26n":
        run = train("kestrel_n_visdrone", data=data, minutes=minutes, work_dir=folder / "kestrel")
        results["kestrel-n"] = run.scores["coco"]
    if only != "kestrel":
        results["yolo26n"] = _yolo_scores(data, minutes, folder)
    return {name: {key: own[key] for key in ("AP", "AP50")} for name, own in results.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=["speed", "throughput", "learning"])
    parser.add_argument("data", type=os.path.abspath)
    kestrels = [name for name in zoo.names() if name.startswith("kestrel")]
    parser.add_argument("--models", nargs="+", default=kestrels)
    parser.add_argument("--device", default="cpu", help="for `speed` and `throughput`")
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--only", choices=["kestrel", "yolo26n"], help="for `learning`")
    args = parser.parse_args()
    models = [str(Path(m).absolute()) if Path(m).exists() else m for m in args.models]
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch), redirect_stdout(sys.stderr):
        # Importing Ultralytics would set this to one thread, which our runtimes obey.
        os.environ.update(OMP_NUM_THREADS=str(thread_count()), YOLO_CONFIG_DIR=scratch)
        if args.part == "speed":
            result = speed(args.data, models, args.device, Path(scratch))
        elif args.part == "throughput":
            result = measure_throughput(args.data, models, args.device, Path(scratch))
        else:
            result = learning(args.data, args.minutes, args.only, Path(scratch))
    print(json.dumps({"threads": thread_count(), **result}))


if __name__ == "__main__":
    main()
