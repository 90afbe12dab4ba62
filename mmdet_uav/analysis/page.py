"""Writes a report: its plots and pictures as files, and one page that holds them all."""

import base64
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import cv2
import jinja2
import numpy as np
from matplotlib.figure import Figure

from mmdet_uav.analysis import plots
from mmdet_uav.analysis.trial import Trial
from mmdet_uav.core.drawing import bgr, write_image
from mmdet_uav.core.images import read_image
from mmdet_uav.core.records import Kind
from mmdet_uav.core.resize import scale_image
from mmdet_uav.core.text import figure

PAGE = "index.html"
WORST_IMAGES, PICTURE_SIZE = 4, 1400
# These differ in lightness too, for readers who cannot tell red from green.
COLOURS = {"hits": "#30d158", "misses": "#ffd60a", "false_alarms": "#ff2d55"}


def write_report(
    trials: Sequence[Trial], curves: Sequence[Mapping[str, Any]], folder: Path
) -> None:
    """Write into the empty directory `folder`. `curves` has one entry per trial."""
    with plots.style():
        overall = {
            "trade_offs": plots.trade_offs(trials),
            "ap_by_size": plots.ap_by_size(trials),
            "hit_confidence": plots.hit_confidence(trials),
        }
        if any(curves):
            overall["training_curves"] = plots.training_curves([t.name for t in trials], curves)
        shared = {name: _save(plot, folder / name) for name, plot in overall.items()}
        runs = [_run(trial, folder, number) for number, trial in enumerate(trials, 1)]
        sets = {(trial.source.root, trial.source.classes): trial for trial in trials}
        data = [_labels(trial, folder, number) for number, trial in enumerate(sets.values(), 1)]

    loader = jinja2.PackageLoader(__package__, "")
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined
    )
    environment.filters["figure"] = figure
    text = environment.get_template("report.html").render(
        plots=shared,
        runs=runs,
        data=data,
        colours=COLOURS,
        conf=trials[0].conf,
        max_classes=plots.MAX_CLASSES,
    )
    (folder / PAGE).write_text(text, encoding="utf-8", errors="replace")


def _embedded(path: Path, kind: str) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"


def _save(plot: Figure, stem: Path) -> str:
    plot.savefig(stem.with_suffix(".png"), dpi=130)
    plot.set_layout_engine("none")  # Laying it out again would take as long as drawing it.
    plot.savefig(stem.with_suffix(".svg"))
    return _embedded(stem.with_suffix(".svg"), "svg+xml")


def _labels(trial: Trial, folder: Path, number: int) -> dict[str, Any]:
    source = trial.source
    has_own = {"train", "val"} <= set(source.splits)
    records = source.split("train") if has_own else trial.records
    plot = _save(plots.labels(records, source.classes), folder / f"labels_{number}")
    return dict(root=source.root, images=len(records), training=has_own, plot=plot)


def _run(trial: Trial, folder: Path, number: int) -> dict[str, Any]:
    worst = []
    for rank, index in enumerate(trial.mistakes.worst_images(WORST_IMAGES), 1):
        picture, counts = _draw_mistakes(trial, index)
        write_image(path := folder / f"worst_{number}_{rank}.jpg", picture)
        worst.append(dict(counts, name=trial.records[index].name, picture=_embedded(path, "jpeg")))
    return dict(
        trial=trial,
        own=None if trial.source.protocol == "coco" else trial.scores(trial.source.protocol),
        curves=_save(plots.precision_recall_curves(trial), folder / f"precision_recall_{number}"),
        confusion=_save(plots.confusion_matrix(trial), folder / f"confusion_{number}"),
        worst=worst,
    )


def _draw_mistakes(trial: Trial, index: int) -> tuple[np.ndarray, dict[str, int]]:
    record, counts = trial.records[index], {}
    picture = scale_image(read_image(record.path), PICTURE_SIZE).copy()
    scale = picture.shape[1] / record.width
    for x1, y1, x2, y2 in (record.boxes(Kind.REGION, Kind.CROWD)[0] * scale).clip(0).astype(int):
        picture[y1:y2, x1:x2] //= 2
    for kind, colour in COLOURS.items():
        boxes = getattr(trial.mistakes, kind)
        own = (boxes.xywh[boxes.image == index] * scale).round().astype(int)
        for box in own.tolist():
            cv2.rectangle(picture, box, bgr(colour))
        counts[kind] = len(own)
    return picture, counts
