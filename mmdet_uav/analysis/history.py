"""What a run's folder says about its training. Nothing in the folder is run as code."""

import ast
import json
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import numpy as np

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.runs import RESOLVED_CONFIG, find_weights
from mmdet_uav.inference.loading import exported_file


def read_curves(work_dir: Path) -> dict[str, dict[int, float]]:
    """Return each logged value's mean by epoch. An epoch that a resume repeated counts once."""
    curves: dict[str, dict[int, float]] = defaultdict(dict)
    for path in sorted(work_dir.glob("*/vis_data/scalars.json")):
        logged = defaultdict(list)
        for line in path.read_bytes().splitlines():
            with suppress(ValueError):  # A kill can cut the last line short.
                row = json.loads(line)
                for name, value in row.items():
                    logged[name, row.get("epoch", row["step"])].append(value)
        for (name, epoch), values in logged.items():
            curves[name][epoch] = float(np.mean(values))
    return {name: dict(sorted(curve.items())) for name, curve in curves.items()}


def find_run_directory(model: str | Path) -> Path:
    """Where the model's log and config are, if anywhere. An export's are not taken for its own."""
    return exported_file(model) or Path(find_weights(model)).expanduser().parent


def require_trained_data(model: str | Path) -> str:
    """Return the `data_root` of the run that `model` belongs to, or raise `UserError`."""
    root = trained_data(find_run_directory(model))
    if not (root and Path(root).expanduser().exists()):
        moved = f" Its own, {root}, is not there." if root else ""
        raise UserError(f"Say which data to score {model} on, with --data.{moved}")
    return root


def trained_data(work_dir: Path) -> str | None:
    """Return the `data_root` in the run's resolved config, if it has one."""
    with suppress(OSError, SyntaxError, ValueError):
        for node in ast.parse((work_dir / RESOLVED_CONFIG).read_bytes()).body:
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "data_root":
                return str(ast.literal_eval(node.value))
    return None
