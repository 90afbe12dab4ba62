"""`mmdet-uav report`."""

import os
from collections.abc import Sequence
from numbers import Real
from pathlib import Path
from typing import Any

from mmdet_uav.analysis.history import find_run_directory, read_curves, require_trained_data
from mmdet_uav.analysis.page import PAGE, write_report
from mmdet_uav.analysis.trial import Trial
from mmdet_uav.core.console import say
from mmdet_uav.core.errors import require_range
from mmdet_uav.core.postprocess import DEFAULT_CONFIDENCE
from mmdet_uav.utils.outputs import OutputDirectory

MAX_MODELS = 20  # As many as a plot has colours.


def report(
    models: str | Path | Sequence[str | Path],
    out: str | Path,
    *,
    data: str | Path | None = None,
    split: str | None = None,
    conf: float = DEFAULT_CONFIDENCE,
    device: str | None = None,
) -> dict[str, Any]:
    """Score run folders or other models, and write a page and its plots into the folder `out`.

    Returns:
        `page`, its path; and `models`, each one's `name`, COCO-style `AP` and `AP50`, `params`,
        `gflops` and `latency_ms`.
    """
    models = [models] if isinstance(models, str | Path) else list(models)
    require_range("The number of models", len(models), 1, MAX_MODELS)
    require_range("conf", conf, 0, 0.99, Real)
    outputs = OutputDirectory(out)
    outputs.require_replaceable([PAGE])
    runs = [find_run_directory(model) for model in models]
    roots = [data or require_trained_data(model) for model in models]

    trials = []
    for name, model, root in zip(_names(models), models, roots, strict=True):
        say(f"Scoring {name}")
        trials.append(Trial.run(name, model, str(root), split, device, conf))
    with outputs.create_group("report") as directory:
        write_report(trials, [read_curves(run) for run in runs], directory)
    page = outputs.path / PAGE
    say(f"Wrote {page}")
    rows = [
        dict(name=t.name, AP=t.coco["AP"], AP50=t.coco["AP50"], latency_ms=t.latency)
        | {key: t.cost[key] for key in ("params", "gflops")}
        for t in trials
    ]
    return {"page": str(page), "models": rows}


def _names(models: Sequence[str | Path]) -> list[str]:
    """The shortest ends of the paths that tell them apart."""
    paths = [Path(os.path.normpath(Path(model).absolute())).parts for model in models]
    depth = 1
    while len({parts[-depth:] for parts in paths}) < len(set(paths)):
        depth += 1
    return [Path(*parts[-depth:]).as_posix() for parts in paths]
