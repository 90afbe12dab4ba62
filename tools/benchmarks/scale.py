"""Compares automatic scale selection with whole-image and tiled prediction.

python tools/benchmarks/scale.py VISDRONE_ROOT [--model kestrel-n] [--split val] [--photos FILE...]

The inputs are VisDrone images enlarged 2x, where the whole image is the better choice, and
20-megapixel mosaics, where native tiles are. The three modes run in turn on each input, from an
array to boxes. AP50 is COCO-style, without a cap per image. Time is measured at the default
confidence threshold; "pixels" is the network input that a mode used.
"""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from mmdet_uav import Detector
from mmdet_uav.core.images import read_image
from mmdet_uav.core.records import ImageRecord
from mmdet_uav.core.text import markdown_table
from mmdet_uav.datasets.source import open_data
from mmdet_uav.evaluation.scoring import score
from mmdet_uav.inference.detector import MAX_DET
from mmdet_uav.inference.runtimes import Runtime

Sample = tuple[np.ndarray, ImageRecord]

MOSAIC_WIDTH, MOSAIC_PIXELS = 5440, 20e6
PEOPLE = {"pedestrian", "people"}


class CountingRuntime:
    """Counts the input pixels that pass through a runtime."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime, self.pixel_count = runtime, 0

    def __getattr__(self, name: str) -> Any:
        return getattr(self.runtime, name)

    def __call__(self, images: Sequence[np.ndarray], *args: Any, **kwargs: Any) -> Any:
        self.pixel_count += sum(image.size // 3 for image in images)
        return self.runtime(images, *args, **kwargs)


def build_enlarged(records: Sequence[ImageRecord], count: int, factor: int) -> Iterator[Sample]:
    """Yield `count` evenly spaced images, enlarged and passed through JPEG."""
    for record in records[:: max(len(records) // count, 1)][:count]:
        image = cv2.resize(read_image(record.path), None, fx=factor, fy=factor)
        image = cv2.imdecode(cv2.imencode(".jpg", image)[1], cv2.IMREAD_COLOR)
        height, width = image.shape[:2]
        yield image, replace(record, width=width, height=height, xywh=record.xywh * factor)


def build_mosaics(records: Sequence[ImageRecord], count: int) -> Iterator[Sample]:
    """Yield `count` grids of random images of the commonest size."""
    width, height = statistics.mode((record.width, record.height) for record in records)
    pool = [record for record in records if (record.width, record.height) == (width, height)]
    columns = round(MOSAIC_WIDTH / width)
    rows = round(MOSAIC_PIXELS / (columns * width * height))
    generator = np.random.default_rng(0)
    for index in range(count):
        parts = [pool[i] for i in generator.choice(len(pool), rows * columns, replace=False)]
        image = np.empty((rows * height, columns * width, 3), np.uint8)
        boxes = []
        for cell, part in enumerate(parts):
            x, y = cell % columns * width, cell // columns * height
            image[y : y + height, x : x + width] = read_image(part.path)
            boxes.append(part.xywh + np.array((x, y, 0, 0)))
        labels, kinds = zip(*((part.labels, part.kinds) for part in parts), strict=True)
        arrays = map(np.concatenate, (boxes, labels, kinds))
        yield image, ImageRecord(f"mosaic_{index}", Path(), *image.shape[1::-1], *arrays)


def compare_modes(name: str, samples: Iterable[Sample], model: str) -> list[list[str]]:
    """Return a table row per mode. Ratios are to the fixed mode with the higher AP50."""
    tiles = {"whole": 0, "tiled": Detector(model).size, "auto": "auto"}
    scored = {mode: Detector(model, None, tile=tile) for mode, tile in tiles.items()}
    timed = {mode: Detector(model, tile=tile) for mode, tile in tiles.items()}
    for detector in timed.values():
        detector.runtime = CountingRuntime(detector.runtime)
    records, predictions, seconds, shapes = [], {mode: [] for mode in tiles}, Counter(), set()
    for image, record in samples:
        records.append(record)
        for mode, detector in timed.items():
            predictions[mode].append(scored[mode].detect([image])[0].as_predictions())
            if image.shape not in shapes:  # The runtime compiles each new input shape.
                pixel_count = detector.runtime.pixel_count
                detector.detect([image])
                detector.runtime.pixel_count = pixel_count
            start = time.perf_counter()
            detector.detect([image])
            seconds[mode] += time.perf_counter() - start
        shapes.add(image.shape)
    classes = timed["auto"].classes
    ap50 = {m: score(records, predictions[m], classes, "coco", MAX_DET)["AP50"] for m in tiles}
    better = max(("whole", "tiled"), key=ap50.__getitem__)
    return [
        [
            f"{len(records)} {name}",
            mode,
            f"{ap50[mode]:.1f}",
            f"{1000 * seconds[mode] / len(records):.0f}",
            f"{seconds[mode] / seconds[better]:.2f}",
            f"{timed[mode].runtime.pixel_count / timed[better].runtime.pixel_count:.2f}",
        ]
        for mode in tiles
    ]


def count_detections(photos: Sequence[Path], model: str) -> list[list[str]]:
    """Return a table row per unannotated photo: vehicles and people, auto and tiled."""
    auto = Detector(model)
    detectors, rows = (auto, Detector(model, tile=auto.size)), []
    for photo in photos:
        rows.append([photo.name])
        for detector in detectors:
            names = detector(photo).data["class_name"]
            people = sum(name in PEOPLE for name in names)
            rows[-1].append(f"{len(names) - people} / {people}")
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", help="a VisDrone root")
    parser.add_argument("--model", default="kestrel-n")
    parser.add_argument("--split", default="val")
    parser.add_argument("--images", type=int, default=60, help="how many images to enlarge")
    parser.add_argument("--factor", type=int, default=2, help="the enlargement")
    parser.add_argument("--mosaics", type=int, default=6, help="how many mosaics to build")
    parser.add_argument("--photos", nargs="+", type=Path, help="also count detections on these")
    args = parser.parse_args()
    records, rows = open_data(args.data).split(args.split), []
    if args.images:
        samples = build_enlarged(records, args.images, args.factor)
        rows += compare_modes(f"images enlarged {args.factor}x", samples, args.model)
    if args.mosaics:
        rows += compare_modes("mosaics", build_mosaics(records, args.mosaics), args.model)
    print(markdown_table(["Input", "Mode", "AP50", "ms", "Time ratio", "Pixel ratio"], rows))
    if args.photos:
        header = ["Photo", "Auto: vehicles / people", "Tiled: vehicles / people"]
        print(markdown_table(header, count_detections(args.photos, args.model)))


if __name__ == "__main__":
    main()
