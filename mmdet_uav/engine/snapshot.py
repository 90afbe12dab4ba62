"""What a run stores in its checkpoints, and how it takes that up again."""

from pathlib import Path
from typing import Any

from mmengine import Config
from mmengine.model import is_model_wrapper
from mmengine.registry import TRANSFORMS
from mmengine.runner import Runner
from mmengine.utils import apply_to
from torch import Tensor, nn

from mmdet_uav import __version__
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.resize import GREY
from mmdet_uav.core.runs import epoch_files
from mmdet_uav.datasets.loading import FitImage
from mmdet_uav.datasets.loading.dataset import unwrap_datasets
from mmdet_uav.datasets.tiles import compute_object_size
from mmdet_uav.engine.checkpoint import FORMAT_VERSION, read_checkpoint
from mmdet_uav.engine.components import find_configs, find_dataset_configs
from mmdet_uav.engine.logs import tell
from mmdet_uav.engine.trees import differences, plain


def bare_model(runner: Runner) -> nn.Module:
    return runner.model.module if is_model_wrapper(runner.model) else runner.model


def fit_steps(cfg: Config) -> list[dict]:
    """Return the `FitImage` of the validation pipeline and of the test pipeline."""
    loaders = [cfg.get("val_dataloader"), cfg.get("test_dataloader")]
    return find_configs(loaders, FitImage, TRANSFORMS)


def describe_training_scale(runner: Runner) -> dict[str, Any]:
    """Return the `tile_size` and `object_size` that a run's checkpoints store."""
    datasets = unwrap_datasets(runner.train_dataloader.dataset)
    input_size = runner.cfg.get("input_size")
    records = [record for dataset in datasets for record in dataset.records]
    return {
        "tile_size": datasets[0].tile_size if datasets else None,
        "object_size": compute_object_size(records, input_size) if input_size else None,
    }


def _recipe(cfg: Config) -> dict:
    """What may not change when a run resumes."""
    dataset = cfg.train_dataloader.dataset
    wrapped = [d.get("pipeline") for d in find_dataset_configs(dataset) if d is not dataset]
    return plain({
        **({"wrapped_pipelines": wrapped} if wrapped else {}),
        "classes": cfg.get("classes"),
        "input_size": cfg.get("input_size"),
        "model": {**cfg.model, "test_cfg": None},
        "optim_wrapper": cfg.optim_wrapper,
        "train_dataloader.dataset.pipeline": dataset.get("pipeline"),
        "default_hooks.param_scheduler": cfg.default_hooks.get("param_scheduler"),
        "default_hooks.ema": cfg.default_hooks.get("ema"),
        "randomness.seed": cfg.get("randomness", {}).get("seed"),
    })  # fmt: skip


def snapshot(runner: Runner, epoch: int, **meta: Any) -> dict:
    """Return the checkpoint of a run that has finished `epoch` epochs."""
    cfg, fit = runner.cfg, next(iter(fit_steps(runner.cfg)), {})
    dataset = runner.train_dataloader.dataset
    checkpoint = {
        "meta": {
            "format_version": FORMAT_VERSION,
            "mmdet_uav_version": __version__,
            "model": plain(cfg.model),
            "dataset_meta": {"classes": tuple(dataset.metainfo["classes"])},
            "trained_on": getattr(runner, "trained_on", None),
            "input_size": fit.get("size", cfg.get("input_size")),
            **describe_training_scale(runner),
            "pad_value": fit.get("pad_value", GREY),
            "epoch": epoch,
            "iter": runner.iter,
            "seed": runner.seed,
            "seconds": getattr(runner.train_loop, "seconds", 0.0),
            "recipe": _recipe(cfg),
            "options": plain(cfg.get("options", [])),
            **meta,
        },
        "state_dict": bare_model(runner).state_dict(),
        "optimizer": runner.optim_wrapper.state_dict(),
        "message_hub": {"log_scalars": {}, "runtime_info": {}, "resumed_keys": {}},
    }
    if runner.param_schedulers:
        checkpoint["param_schedulers"] = [s.state_dict() for s in runner.param_schedulers]
    runner.call_hook("before_save_checkpoint", checkpoint=checkpoint)
    return apply_to(checkpoint, lambda x: isinstance(x, Tensor), Tensor.cpu)


def weights_only(checkpoint: dict) -> dict:
    """Drop what only resuming needs, the paths of this machine included."""
    meta = {k: v for k, v in checkpoint["meta"].items() if k not in ("recipe", "options")}
    trained_on = meta.get("trained_on")
    if isinstance(trained_on, dict) and trained_on.get("is_holdout") is False:
        meta["trained_on"] = None  # The dataset defines the splits, so a test needs no image list.
    return {"meta": meta, "state_dict": checkpoint["state_dict"]}


def resume_point(work_dir: Path) -> Path | None:
    """Return the folder's newest checkpoint that is whole, or None if it has none."""
    paths = epoch_files(work_dir)
    for path in paths:
        try:
            read_checkpoint(path)
        except UserError as error:
            if path == paths[-1]:
                raise
            tell(f"{error} Trying the one before it.")
        else:
            return path
    return None


def nothing_to_resume(work_dir: str | Path) -> str:
    return f"{work_dir} has no checkpoint to resume, so the run starts afresh."


def require_same_recipe(cfg: Config, checkpoint: dict) -> None:
    if "optimizer" not in checkpoint:
        raise UserError(
            f"{cfg.load_from} holds weights only, so it cannot be resumed. Resume from an "
            "epoch_N.pth, or start a new run from it with --weights."
        )
    stored, current = checkpoint["meta"]["recipe"], _recipe(cfg)
    for key, old, new in differences(stored, {key: current.get(key) for key in stored}):
        raise UserError(
            f"The run was started with {key}={old!r}, not {new!r}. Resume it with the same "
            "config and --cfg-options, or with the resolved_config.py in its folder."
        )
