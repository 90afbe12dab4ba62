"""The report's plots. Each is drawn and saved within `style()`."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import matplotlib
import numpy as np
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler
from matplotlib.ticker import MaxNLocator

from mmdet_uav.analysis.mistakes import precision_recall
from mmdet_uav.analysis.trial import Trial
from mmdet_uav.core.records import ImageRecord, Kind

MAX_CLASSES = 20  # A plot of more is not legible, so it shows the commonest.
CURVES = {"loss": "Training loss", "lr": "Learning rate", "coco/AP": "AP", "coco/AP50": "AP50"}
_COLOURS = matplotlib.colormaps["tab20"]([*range(0, 20, 2), *range(1, 20, 2)])


@contextmanager
def style() -> Iterator[None]:
    """Names stay text: they are not read as TeX, and an SVG leaves them to the browser's fonts."""
    settings: Any = {
        "text.parse_math": False,
        "text.usetex": False,
        "svg.fonttype": "none",
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.prop_cycle": cycler(color=_COLOURS),
        "legend.frameon": False,
    }
    with matplotlib.rc_context(settings), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        yield


def _panels(count: int, width: float = 11, height: float = 3.6) -> tuple[Figure, Any]:
    figure = Figure((width, height), layout="constrained")
    return figure, figure.subplots(1, count)


def _short(name: str) -> str:
    return name if len(name) <= 36 else f"{name[:17]}…{name[-17:]}"


def _legend(figure: Figure, handles: Sequence[Any], names: Sequence[str]) -> None:
    figure.legend(handles, [_short(name) for name in names], loc="outside right upper")


def _commonest(counts: np.ndarray) -> list[int]:
    return sorted(np.argsort(-counts, kind="stable")[:MAX_CLASSES].tolist())


def training_curves(
    names: Sequence[str], runs: Sequence[Mapping[str, Mapping[int, float]]]
) -> Figure:
    figure, panels = _panels(len(CURVES), height=3)
    for axes, (key, title) in zip(panels, CURVES.items(), strict=True):
        points = [curves.get(key, {}) for curves in runs]
        marker = "." if max(map(len, points)) < 40 else ""
        lines = [axes.plot(list(p), list(p.values()), marker=marker)[0] for p in points]
        top = np.nan_to_num([y for p in points for y in p.values()], posinf=0).max(initial=0)
        axes.set(title=title, xlabel="Epoch", ylim=(0, 1.08 * top or 1))
        axes.xaxis.set_major_locator(MaxNLocator(4, integer=True, min_n_ticks=1))
    logged = [index for index, curves in enumerate(runs) if curves]
    _legend(figure, [lines[i] for i in logged], [names[i] for i in logged])
    return figure


def trade_offs(trials: Sequence[Trial]) -> Figure:
    figure, panels = _panels(3)
    costs = {
        "Parameters (millions)": [trial.cost["params"] / 1e6 for trial in trials],
        "GFLOPs": [trial.cost["gflops"] for trial in trials],
        "Latency (ms)": [trial.latency for trial in trials],
    }
    ap50 = [trial.coco["AP50"] or 0 for trial in trials]
    for axes, (title, values) in zip(panels, costs.items(), strict=True):
        dots = [axes.plot(x, y, "o", clip_on=False)[0] for x, y in zip(values, ap50, strict=True)]
        axes.set(xlabel=title, xlim=(0, 1.1 * max(values)), ylim=(0, 1.1 * max(ap50) or 1))
    panels[0].set_ylabel("AP50")
    _legend(figure, dots, [trial.name for trial in trials])
    return figure


def ap_by_size(trials: Sequence[Trial]) -> Figure:
    figure, axes = _panels(1)
    sizes = {"AP": "All", "APs": "Small: to 32²", "APm": "Medium: to 96²", "APl": "Large"}
    width, bars = 0.8 / len(trials), []
    for index, trial in enumerate(trials):
        values = [trial.coco[key] for key in sizes]
        places = np.arange(len(sizes)) - 0.4 + (index + 0.5) * width
        bars.append(axes.bar(places, [value or 0 for value in values], width))
        labels = ["none" if value is None else f"{value:.1f}" for value in values]
        axes.bar_label(bars[-1], labels, fontsize=8, padding=2, rotation=90 * (len(trials) > 4))
    axes.set_xticks(range(len(sizes)), sizes.values())
    axes.set(xlabel="Object area in source pixels", ylabel="AP", ylim=(0, None))
    _legend(figure, bars, [trial.name for trial in trials])
    return figure


def hit_confidence(trials: Sequence[Trial]) -> Figure:
    figure, axes = _panels(1)
    edges = np.linspace(trials[0].conf, 1, 31)
    counts = (np.histogram(trial.mistakes.hits.scores, edges)[0] for trial in trials)
    steps = [axes.stairs(count, edges, linewidth=1.5) for count in counts]
    axes.set(xlabel="Confidence", ylabel="True positives", ylim=(0, None))
    _legend(figure, steps, [trial.name for trial in trials])
    return figure


def precision_recall_curves(trial: Trial) -> Figure:
    figure, axes = _panels(1, 7, 5)
    classes, rows = trial.source.classes, trial.coco["per_class"]
    curves = precision_recall(trial.records, trial.predictions, len(classes))
    shown = [c for c in _commonest(np.array([rows[name]["N"] for name in classes])) if c in curves]
    lines = []
    for recall, precision in (curves[label] for label in shown):
        # From recall 0, and down to 0 where the detections end.
        x = np.concatenate(([0], recall, recall[-1:]))
        y = np.concatenate((precision[:1], precision, [0]))
        lines += axes.plot(x, y, drawstyle="steps-pre", clip_on=False)
    axes.set(xlabel="Recall", ylabel="Precision", xlim=(0, 1), ylim=(0, 1))
    _legend(figure, lines, [f"{classes[c]} {rows[classes[c]]['AP50']:.1f}" for c in shown])
    return figure


def confusion_matrix(trial: Trial) -> Figure:
    counts = trial.mistakes.confusion
    totals = counts.sum(0)
    shown = [*_commonest(totals[:-1]), len(counts) - 1]
    names = [_short(trial.source.classes[label]) for label in shown[:-1]]
    shares = (counts / totals.clip(1))[np.ix_(shown, shown)]
    figure, axes = _panels(1, 7, 5)
    image = axes.imshow(shares, cmap="Blues", vmin=0, vmax=1, aspect="auto")
    for row, column in np.argwhere(shares > 0):
        colour = "white" if shares[row, column] > 0.55 else "black"
        text, size = str(counts[shown[row], shown[column]]), 8 if len(shown) < 14 else 5
        axes.text(column, row, text, ha="center", va="center", color=colour, size=size)
    axes.set_xticks(range(len(shown)), [*names, "(no object)"], rotation=40, ha="right")
    axes.set_yticks(range(len(shown)), [*names, "(not found)"])
    axes.set(xlabel="True", ylabel="Predicted")
    figure.colorbar(image, label="Share of the column")
    return figure


def labels(records: Sequence[ImageRecord], classes: Sequence[str]) -> Figure:
    xyxy, ids = map(np.concatenate, zip(*(r.boxes(Kind.TARGET) for r in records), strict=True))
    counts = np.bincount(ids, minlength=len(classes))
    shown, sides = _commonest(counts), (xyxy[:, 2:] - xyxy[:, :2]).clip(1)
    figure, (by_class, by_size) = _panels(2, height=4)
    by_class.bar_label(by_class.barh(range(len(shown)), counts[shown]), fmt="{:,.0f}", padding=2)
    by_class.set_yticks(range(len(shown)), [_short(classes[label]) for label in shown])
    by_class.set(xlabel="Objects", ylim=(len(shown) - 0.5, -0.5), xlim=(0, 1.15 * counts.max() + 1))
    by_class.xaxis.set_major_locator(MaxNLocator(4, integer=True))
    top = int(np.log2(sides.max(initial=8))) + 1
    cells = by_size.hist2d(*np.log2(sides).T, np.linspace(0, top, 4 * top + 1), cmin=1)[-1]
    for axis, title in ((by_size.xaxis, "Width"), (by_size.yaxis, "Height")):
        axis.set_ticks(range(top + 1), [str(2**n) for n in range(top + 1)])
        axis.set_label_text(f"{title} in source pixels")
    figure.colorbar(cells, label="Objects")
    return figure
