"""Times prediction beside its peers, and checks what the fast paths cost in accuracy.

    python tools/benchmarks/inference.py RUN_FOLDER VISDRONE_ROOT [--rows tiled int8 ...]

It needs the `bench` extra and no network. YOLO26n is built from its yaml, untrained. Each time is
the median of runs that alternate between the rivals.
"""

import argparse
import logging
import os
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from contextlib import chdir, redirect_stderr, redirect_stdout
from fractions import Fraction
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch

import mmdet_uav.registry  # noqa: F401
from mmdet_uav import Detector
from mmdet_uav.apis.configs import load_config
from mmdet_uav.apis.export import export
from mmdet_uav.core.drawing import write_image
from mmdet_uav.core.images import read_image
from mmdet_uav.core.records import Predictions
from mmdet_uav.core.runs import find_weights
from mmdet_uav.datasets.source import open_data
from mmdet_uav.engine.checkpoint import FORMAT_VERSION, read_checkpoint
from mmdet_uav.engine.trees import plain
from mmdet_uav.evaluation.scoring import score
from mmdet_uav.evaluation.writers import as_written
from mmdet_uav.inference.runtimes import thread_count
from mmdet_uav.inference.scoring import score_detector
from mmdet_uav.inference.video import video_writer

ROWS = ("papers", "laplace", "tiled", "tiled_ap", "around", "startup", "accuracy", "memory")
OURS, YOLO = (str(Path(sys.executable).with_name(name)) for name in ("mmdet-uav", "yolo"))
PEAK_MEMORY = """
import sys
from mmdet_uav.cli.main import main
assert main(sys.argv[1:]) == 0
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""


def report(text: str) -> None:
    print(text, file=sys.__stdout__, flush=True)


def command(*words: object) -> str:
    return subprocess.run(list(map(str, words)), check=True, capture_output=True, text=True).stdout


class Benchmark:
    def __init__(self, args: argparse.Namespace, scratch: Path) -> None:
        self.args, self.scratch, self.weights = args, scratch, find_weights(args.run)
        self.clock = (lambda: sum(os.times()[:4])) if args.cpu_time else time.perf_counter
        self.source = open_data(
            args.data, read_checkpoint(args.run)["meta"]["dataset_meta"]["classes"]
        )
        self.records = self.source.scored()
        by_area = sorted(self.source.split("train"), key=lambda r: r.width * r.height)
        self.images = [read_image(record.path) for record in (by_area[0], by_area[-1])]

    def race(self, repeats: int, *rivals: Callable[[], object], warm: bool = True) -> list[float]:
        """Each rival's time in milliseconds. The coarse CPU clock takes a mean, not a median."""
        times: list[list[float]] = [[] for _ in rivals]
        for _ in range(repeats + warm):
            for own, rival in zip(times, rivals, strict=True):
                start = self.clock()
                rival()
                own.append(1000 * (self.clock() - start))
        average = statistics.mean if self.args.cpu_time else statistics.median
        return [average(own[warm:]) for own in times]

    def checkpoint(self, model: str, options: dict | None = None) -> Path:
        """Weights as they are; or a config's, untrained."""
        if Path(model).is_dir() or model.endswith(".pth"):
            return Path(find_weights(model))
        from mmengine.registry import MODELS

        cfg = load_config(model, options)
        torch.manual_seed(0)
        built = MODELS.build(cfg.model)
        built.bbox_head.head_module.init_weights()
        for norm in built.modules():
            if isinstance(norm, torch.nn.BatchNorm2d):
                norm.bias.data.fill_(0.2)  # Or values would dwindle to slow denormals.
        meta = dict(format_version=FORMAT_VERSION, model=plain(cfg.model), pad_value=114)
        meta.update(input_size=cfg.input_size, dataset_meta=dict(classes=self.source.all_classes))
        path = self.scratch / f"{Path(model).stem}_{len(options or ())}.pth"
        torch.save(dict(meta=meta, state_dict=built.state_dict()), path)
        return path

    def papers(self) -> None:
        """Against the stock detector and MMYOLO's test pipeline, which pads to a square."""
        from mmcv.transforms import Compose
        from mmdet.apis import inference_detector
        from mmengine import ConfigDict
        from mmengine.registry import MODELS, init_default_scope

        init_default_scope("mmyolo")
        for name in (self.args.gcl, self.args.lc):
            path = self.checkpoint(name)
            checkpoint, ours = read_checkpoint(path), Detector(path, tile=0, device="cpu")
            parts = ConfigDict(checkpoint["meta"]["model"], type="YOLODetector")
            parts.test_cfg.score_thr = ours.rule.conf
            stock = MODELS.build(parts).eval()
            stock.load_state_dict(checkpoint["state_dict"])
            stock.cfg, scale = None, (ours.size, ours.size)
            keys = ("ori_shape", "img_shape", "scale_factor", "pad_param")
            pipeline = Compose([
                dict(type="mmdet.LoadImageFromNDArray"),
                dict(type="YOLOv5KeepRatioResize", scale=scale),
                dict(type="LetterResize", scale=scale, allow_scale_up=False, pad_val=dict(img=114)),
                dict(type="mmdet.PackDetInputs", meta_keys=keys),
            ])  # fmt: skip
            for image in self.images:
                rivals = partial(ours, image), partial(inference_detector, stock, image, pipeline)
                own, theirs = self.race(5, *rivals)
                report(
                    f"{name} on {image.shape[1]}x{image.shape[0]}: {own:.0f} ms "
                    f"({ours.runtime.name}, {len(ours(image))} boxes), "
                    f"inference_detector {theirs:.0f} ms: "
                    f"{theirs / own:.2f}x (target 4x)"
                )

    def laplace(self) -> None:
        variants: list[dict] = [{}, {"model.backbone.laplace_stages": ()}]
        paths = [self.checkpoint("lc_yolo_s_visdrone", options) for options in variants]
        detectors = [Detector(path, tile=0, device="cpu") for path in paths]
        sharp, bare = self.race(20, *(partial(one, self.images[1]) for one in detectors))
        report(
            f"LC-YOLO-S by {detectors[0].runtime.name}: {sharp:.1f} ms, without "
            f"the Laplace filter {bare:.1f} ms: "
            f"{1 - bare / sharp:.1%} of the time (target under 3%)"
        )

    def sahi(self, conf: float, tile: int) -> Callable[[np.ndarray], Predictions]:
        """SAHI's MMDetection back end, on our weights and with tiles at full resolution."""
        from sahi import AutoDetectionModel
        from sahi.predict import get_sliced_prediction

        cfg = load_config(Path(self.weights).with_name("resolved_config.py"))
        cfg.test_dataloader.dataset.pipeline = [  # `FitImage`, in the words that SAHI looks for.
            dict(type="LoadImageFromFile"),
            dict(type="Resize", scale=(tile, tile), keep_ratio=True),
            dict(type="Pad", size_divisor=32, pad_val=dict(img=(114,) * 3)),
            dict(type="mmdet.PackDetInputs"),
        ]
        cfg.model.test_cfg.score_thr = conf
        cfg.dump(config := str(self.scratch / f"sahi_{tile}.py"))
        model = AutoDetectionModel.from_pretrained(
            "mmdet", self.weights, config_path=config, confidence_threshold=conf, device="cpu"
        )

        def run(rgb: np.ndarray) -> Predictions:
            found = get_sliced_prediction(rgb, model, tile, tile, verbose=0).object_prediction_list
            return Predictions(
                np.array([one.bbox.to_xywh() for one in found], float).reshape(-1, 4),
                np.array([one.score.value for one in found], float),
                np.array([one.category.id for one in found], int),
            )

        return run

    def tiled(self) -> None:
        parts = [cv2.resize(read_image(r.path), (1368, 730)) for r in (self.records * 20)[:20]]
        photo = np.vstack([np.hstack(parts[row::5]) for row in range(5)])[:3648]
        tile = Detector(self.weights, device="cpu").size
        ours = Detector(self.weights, tile=tile, device="cpu")
        sahi = partial(self.sahi(ours.rule.conf, tile), photo[..., ::-1].copy())
        int8 = partial(Detector(self.int8["path"], tile=tile, device="cpu"), photo)
        counts = len(ours(photo)), len(sahi().scores), len(int8())
        own, small, theirs = self.race(2, partial(ours, photo), int8, sahi, warm=False)
        report(
            f"20 megapixels in tiles of {tile}: {own:.0f} ms ({counts[0]} boxes), SAHI "
            f"{theirs:.0f} ms ({counts[1]} boxes): {theirs / own:.2f}x (target 4x); "
            f"our INT8 export {small:.0f} ms ({counts[2]} boxes): {theirs / small:.2f}x"
        )

    def tiled_ap(self, tile: int = 512, conf: float = 0.02) -> None:
        ours = Detector(self.weights, conf, tile=tile, size=tile, max_det=500, device="cpu")
        own, sahi = score_detector(ours, self.source, self.records), self.sahi(conf, tile)
        found = [as_written(sahi(read_image(r.path)[..., ::-1].copy())) for r in self.records]
        theirs = score(self.records, found, self.source.classes, self.source.protocol)
        report(
            f"AP / AP50 on {len(found)} images in tiles of {tile}: {_ap(own)}, SAHI {_ap(theirs)} "
            "(target: no lower)"
        )

    @cached_property
    def yolo(self) -> Any:
        import ultralytics

        ultralytics.settings.update(sync=False)
        return ultralytics.YOLO("yolo26n.yaml")

    @cached_property
    def exported(self) -> str:
        return export(self.weights, self.scratch / "ours.onnx", data=self.args.data)["path"]

    @cached_property
    def int8(self) -> dict:
        return export(self.weights, self.scratch / "int8.xml", int8=True, data=self.args.data)

    def around(self) -> None:
        """Both networks decode their own boxes. YOLO26 uses its faster head, which needs no NMS."""
        for image in self.images:
            ours = Detector(self.exported, tile=0)
            count, timed = len(ours(image)), _Timed(ours.runtime)
            ours.runtime = timed
            settings = dict(imgsz=ours.size, conf=0, max_det=max(count, 1), verbose=False)
            times = []
            for _ in range(11):
                start = time.perf_counter()
                ours(image)
                own = 1000 * (time.perf_counter() - start - timed.seconds)
                [result] = self.yolo.predict(image, device="cpu", nms=False, **settings)
                times.append((own, result.speed["preprocess"] + result.speed["postprocess"]))
            own, theirs = np.median(times, 0)
            report(
                f"Around the network, {image.shape[1]}x{image.shape[0]} at {ours.size}: {own:.2f} "
                f"ms ({count} boxes), Ultralytics {theirs:.2f} ms ({len(result)} boxes): "
                f"{own / theirs:.2f} of its time (target 0.5)"
            )

    def startup(self) -> None:
        write_image(image := self.scratch / "photo.jpg", self.images[0])
        size = Detector(self.exported).size
        model = self.yolo.export(format="onnx", imgsz=size, simplify=False, nms=False, device="cpu")
        first = (
            (OURS, "predict", self.exported, image, "--out", self.scratch / "out"),
            (YOLO, "detect", "predict", f"model={model}", f"source={image}", "save=False"),
        )
        for title, target, commands in (
            ("--help", 0.1, ((OURS, "--help"), (YOLO, "help"))),
            ("First result from an ONNX file", 0.5, first),
        ):
            own, theirs = self.race(2, *(partial(command, *words) for words in commands))
            report(
                f"{title}: {own:.0f} ms, Ultralytics {theirs:.0f} ms: {own / theirs:.2f} of its "
                f"time (target {target})"
            )

    def accuracy(self) -> None:
        for runtime in ("torch", "auto"):
            ours = Detector(self.weights, None, tile=0, runtime=runtime, device="cpu")
            scores = score_detector(ours, self.source, self.records)
            report(f"AP / AP50 by {ours.runtime.name}: {_ap(scores)} (target: within 0.2 AP)")
        done = self.int8
        rivals = (Detector(path, tile=0, device="cpu") for path in (done["path"], self.weights))
        small, full = self.race(15, *(partial(rival, self.images[1]) for rival in rivals))
        report(
            f"AP / AP50 in INT8: {_ap(done['int8'])} in {small:.1f} ms, float {_ap(done['float'])} "
            f"in {full:.1f} ms (target: within 1 AP50)"
        )

    def memory(self) -> None:
        """A small window pans over a real image, and its objects are tracked and drawn."""
        image, peaks = read_image(self.records[0].path), []
        top, room = image.shape[0] // 2, image.shape[1] - 160
        for frames in (1000, 10_000):
            with video_writer(video := self.scratch / "pan.mp4", Fraction(30)) as append:
                for number, left in enumerate(abs(2 * np.arange(frames) % (2 * room) - room)):
                    append(number, image[top : top + 96, left : left + 160].copy())
            words = ("predict", self.exported, video, "--size", 160, "--track", "--draw")
            peak = command(sys.executable, "-c", PEAK_MEMORY, *words, "--out", self.scratch / "out")
            peaks.append(int(peak) / 1024)
        report(f"Peak memory: {peaks[0]:.0f} MB on 1,000 frames, {peaks[1]:.0f} MB on 10,000")


class _Timed:
    """A runtime that remembers how long its last call took."""

    def __init__(self, runtime: Any) -> None:
        self.runtime, self.card, self.name, self.seconds = runtime, runtime.card, runtime.name, 0.0

    def __call__(self, images: Any) -> Any:
        start = time.perf_counter()
        outputs = self.runtime(images)
        self.seconds = time.perf_counter() - start
        return outputs


def _ap(scores: dict) -> str:
    return f"{scores['AP']:.2f} / {scores['AP50']:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("run", help="a run's folder, with trained weights and resolved_config.py")
    parser.add_argument("data", help="the data that it was trained for")
    parser.add_argument("--gcl", default="gcl_yolo_s_visdrone", help="weights, or a config")
    parser.add_argument("--lc", default="lc_yolo_s_visdrone", help="weights, or a config")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=ROWS)
    parser.add_argument("--cpu-time", action="store_true", help="for one core of a busy machine")
    args = parser.parse_args()
    for name in ("run", "data", "gcl", "lc"):
        if Path(getattr(args, name)).exists():
            setattr(args, name, str(Path(getattr(args, name)).absolute()))
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=scratch)
        os.environ.update(OMP_NUM_THREADS=str(thread_count()), MMDET_UAV_CACHE=scratch)
        torch.set_num_threads(thread_count())
        report(f"{thread_count()} threads")
        with Path("log").open("w") as log, redirect_stdout(log), redirect_stderr(log):
            benchmark = Benchmark(args, Path(scratch))
            for row in args.rows:
                start = time.perf_counter()
                getattr(benchmark, row)()
                report(f"  [{row} took {time.perf_counter() - start:.0f} s]")


if __name__ == "__main__":
    main()
