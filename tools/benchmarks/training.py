"""Time training beside stock MMYOLO and Ultralytics, end to end in each one's own trainer.

    python tools/benchmarks/training.py DATA [--configs NAME ...] [--steps N] [--batch N]

Each rival runs in a fresh process, at 640 pixels, with loading, augmentation, loss, optimiser and
EMA. The first `--warm-up` batches are not timed. Both image caches, ours and Ultralytics', are
full beforehand, as they are from a run's second epoch on. It needs the `bench` extra.
"""

import argparse
import contextlib
import json
import multiprocessing
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import torch
from mmengine.hooks import Hook
from mmengine.registry import RUNNERS
from mmengine.runner import Runner
from peers import convert_for_peers, stock_config, ultralytics_trainer

from mmdet_uav.apis.configs import load_config
from mmdet_uav.engine.prepare import for_training
from mmdet_uav.engine.speed import default_workers

SIZE = 640
CONFIGS = ("gcl_yolo_s_visdrone", "yolov5_s_visdrone", "lc_yolo_s_visdrone")


class Done(Exception):
    pass


class Stopwatch(Hook):
    priority = "LOWEST"

    def __init__(self, args: argparse.Namespace) -> None:
        self.args, self.step_count, self.images, self.times = args, 0, 0, []

    def count(self, images: int) -> None:
        self.step_count += 1
        self.images += images * bool(self.times)
        is_last = bool(self.times) and (
            self.step_count == self.args.warm_up + self.args.steps
            or time.perf_counter() - self.times[0] > self.args.max_seconds
        )
        if is_last or self.step_count == self.args.warm_up:
            if torch.cuda.is_available():  # Only here, so that the host can run ahead of a GPU.
                torch.cuda.synchronize()
            self.times.append(time.perf_counter())
        if is_last:
            raise Done

    def after_train_iter(self, _: Runner, data_batch: dict, **__: object) -> None:
        self.count(len(data_batch["inputs"]))


def measure(side: str, name: str, folder: Path, args: argparse.Namespace) -> tuple[float, float]:
    """Return images a second, and the training process's peak memory in GB."""
    watch = Stopwatch(args)
    if side == "ultralytics":
        trainer = ultralytics_trainer(folder, imgsz=SIZE, batch=args.batch, cache="ram", workers=16)
        prepare, sizes = trainer.preprocess_batch, []
        trainer.preprocess_batch = lambda batch: sizes.append(len(batch["img"])) or prepare(batch)
        trainer.add_callback("on_train_batch_end", lambda _: watch.count(sizes[-1]))
        trainer.add_callback("on_train_start", lambda _: torch.set_num_threads(THREADS))
    else:
        options = {"data_root": args.data, "input_size": SIZE, "train_cfg.val_interval": 1000}
        options["train_dataloader"] = dict(batch_size=args.batch, num_workers=default_workers())
        if torch.cuda.is_available():  # The default, which `Stopwatch` would otherwise turn off.
            options["train_cfg.cuda_graph"] = True
        cfg = load_config(name, options | ({"compile": False} if side == "uncompiled" else {}))
        cfg.work_dir = str(folder / side / name)
        if side == "stock":
            trainer = Runner.from_cfg(stock_config(for_training(cfg), folder))
        else:
            trainer = RUNNERS.build(cfg)
            dataset = trainer.train_dataloader.dataset
            with ThreadPoolExecutor() as executor:
                for _ in executor.map(dataset.pipeline.transforms[0].images, dataset.records):
                    pass
        trainer.register_hook(watch)
    with contextlib.suppress(Done):
        trainer.train()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    return watch.images / (watch.times[-1] - watch.times[0]), peak


THREADS = torch.get_num_threads()  # Ultralytics would leave a core idle.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data")
    parser.add_argument("--configs", nargs="*", default=CONFIGS)
    parser.add_argument("--steps", type=int, default=3)
    parser.add_argument("--max-seconds", type=float, default=float("inf"), help="of timed steps")
    parser.add_argument("--warm-up", type=int, default=1)
    parser.add_argument("--batch", type=int, default=16)
    rivals = ["stock", "ultralytics", "uncompiled"]  # The last is ours, without `torch.compile`.
    parser.add_argument("--peers", nargs="*", choices=rivals, default=rivals[:2])
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()

    rows = [(side, name) for name in args.configs for side in ("ours", "stock", "uncompiled")]
    rows = [row for row in [*rows, ("ultralytics", "yolo26n")] if row[0] in ("ours", *args.peers)]
    results, spawn = {}, multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as folder:
        convert_for_peers(args.data, Path(folder))
        for row in rows:
            with ProcessPoolExecutor(1, spawn) as pool:
                results[row] = pool.submit(measure, *row, Path(folder), args).result()

    if args.json:
        rates = {" ".join(row): rate for row, (rate, _) in results.items()}
        return print(json.dumps({"batch": args.batch, "images_per_second": rates}))
    print(f"{THREADS} threads\n{'':32}{'images/s':>9}{'peak GB':>9}{'x stock':>9}{'x YOLO26n':>11}")
    for (side, name), (rate, peak) in results.items():
        line = f"{side:12}{name:20}{rate:9.2f}{peak:9.1f}"
        for rival, width in ((("stock", name), 9), (("ultralytics", "yolo26n"), 11)):
            if side in ("ours", "uncompiled") and rival in results:
                line += f"{rate / results[rival][0]:{width}.2f}"
        print(line)


if __name__ == "__main__":
    main()
