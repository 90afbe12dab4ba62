"""`mmdet-uav train`."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mmengine import Config
from mmengine.dist import barrier, broadcast_object_list, is_main_process

from mmdet_uav.apis.configs import apply_options, config_mistakes, find_zoo_config, load_config
from mmdet_uav.apis.launch import build_runner, join_processes
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.runs import find_weights
from mmdet_uav.engine.checkpoint import load_weights
from mmdet_uav.engine.logs import tell
from mmdet_uav.engine.snapshot import nothing_to_resume, resume_point
from mmdet_uav.evaluation.tables import print_scores

# Where each of the command's own settings lives in a config. A resumed run remembers these.
PLACES = {
    "data": "data_root",
    "epochs": "train_cfg.max_epochs",
    "minutes": "train_cfg.minutes",
    "batch": "train_dataloader.batch_size",
    "size": "input_size",
    "tile": "train_dataloader.dataset.tile_size",
    "seed": "randomness.seed",
}


@dataclass(frozen=True)
class Trained:
    """A finished run: its folder, its best weights, and their scores on the validation split."""

    work_dir: Path
    weights: Path
    scores: dict[str, Any] | None


def default_work_dir(name: str, resume: bool = False) -> Path:
    """Return `work_dirs/name`, numbered so as to be unused; to resume, the last one used."""
    folders = (Path("work_dirs", name if n == 1 else f"{name}_{n}") for n in itertools.count(1))
    previous = None
    for folder in folders:
        if not folder.exists():
            break
        if any(folder.glob("*.pth")):
            previous = folder
    return previous if resume and previous else folder


def build_options(cfg_options: Mapping[str, Any] | None, **flags: Any) -> dict[str, Any]:
    """Return `cfg_options` merged with the config keys of those `flags` that are not None."""
    if flags.get("data") is not None:
        flags["data"] = str(Path(flags["data"]).expanduser().absolute())
    options = {PLACES[name]: value for name, value in flags.items() if value is not None}
    for key in options.keys() & (cfg_options or {}).keys():
        raise UserError(f"`{key}` is set twice: by its own flag and in --cfg-options.")
    return options | dict(cfg_options or {})


def train(
    config: str | Path | Config,
    *,
    data: str | Path | None = None,
    work_dir: str | Path | None = None,
    epochs: int | None = None,
    minutes: float | None = None,
    batch: int | None = None,
    size: int | None = None,
    tile: int | None = None,
    seed: int | None = None,
    weights: str | Path | None = None,
    resume: bool | str | Path = False,
    cfg_options: Mapping[str, Any] | None = None,
    device: str | None = None,
    launcher: str | None = None,
) -> Trained:
    """Train a config, or fine-tune a zoo model with the config that trained it.

    The keywords are the command's flags; `resume` may name a checkpoint.
    """
    flags = dict(data=data, epochs=epochs, minutes=minutes, batch=batch, size=size, seed=seed)
    options = build_options(cfg_options, **flags, tile=tile)
    zoo_config = find_zoo_config(config)
    cfg = load_config(zoo_config or config, options)
    if zoo_config and "load_from" not in options:
        weights = weights or str(config)
    join_processes(cfg, device, launcher)

    cfg.resume = bool(resume or cfg.get("resume"))
    name = Path(cfg.filename or "run").stem
    folder = [str(work_dir or cfg.get("work_dir") or default_work_dir(name, cfg.resume))]
    broadcast_object_list(folder)
    cfg.work_dir = folder[0]
    start = weights or cfg.get("load_from")
    if cfg.resume:
        named = None if isinstance(resume, bool) else resume
        if point := named or resume_point(Path(cfg.work_dir)):
            start = point
            earlier = dict(load_weights(point)["meta"].get("options", ()))
            options = {k: v for k, v in earlier.items() if k in PLACES.values()} | options
            apply_options(cfg, options)
        elif weights or resume:
            tell(nothing_to_resume(cfg.work_dir))
            cfg.resume = False
    cfg.load_from = start and find_weights(start)
    cfg.options = [(key, value) for key, value in options.items() if key in PLACES.values()]

    with config_mistakes():
        build_runner(cfg).train()
    barrier()
    result = [_report(Path(cfg.work_dir)) if is_main_process() else None]
    broadcast_object_list(result)
    return result[0]  # type: ignore[return-value]


def _report(work_dir: Path) -> Trained:
    weights = Path(find_weights(work_dir))
    meta = load_weights(weights)["meta"]
    if meta.get("scores"):
        print_scores(meta["scores"])
    tell(f"Weights (epoch {meta['epoch']}): {weights}")
    return Trained(work_dir, weights, meta.get("scores"))
