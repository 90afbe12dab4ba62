"""Refuses top-level config values that are out of range, or that nothing would read."""

import re
from collections.abc import Iterable
from numbers import Real

from mmengine import Config
from mmengine.registry import MODELS

from mmdet_uav.core.errors import UserError, did_you_mean, require_range
from mmdet_uav.core.resize import MAX_SIZE, MIN_SIZE, STRIDE
from mmdet_uav.engine.components import is_config_of
from mmdet_uav.models.detector import UAVDetector

OUR_KEYS = {"data_root", "classes", "input_size", "cluster_anchors", "resolved_for", "options"}
RUNNER_KEYS = {
    *("model", "data_preprocessor", "work_dir", "load_from", "resume", "launcher", "runner_type"),
    *(f"{mode}_{part}" for mode in ("train", "val", "test") for part in ("dataloader", "cfg")),
    *("val_evaluator", "test_evaluator", "optim_wrapper", "param_scheduler", "auto_scale_lr"),
    *("default_hooks", "custom_hooks", "env_cfg", "log_processor", "log_level", "visualizer"),
    *("default_scope", "randomness", "experiment_name", "custom_imports", "model_wrapper_cfg"),
    *("find_unused_parameters", "sync_bn", "compile", "activation_checkpointing"),
    "efficient_conv_bn_eval",
}
KNOWN_KEYS = OUR_KEYS | RUNNER_KEYS
SELECTION_KEYS = {"score_thr", "multi_label", "vote_iou", "nms_pre", "nms", "max_per_img"}

# What people try, from habit, and the one place for it.
PLACES = {
    "classes": ("num_classes", "class_name", "class_names", "metainfo"),
    "input_size": ("img_scale", "img_size", "image_size", "imgsz", "size"),
    "data_root": ("data", "train_ann_file", "val_ann_file", "dataset_type"),
    "train_cfg.max_epochs": ("max_epochs", "epochs"),
    "train_cfg.minutes": ("minutes",),
    "train_dataloader.batch_size": ("train_batch_size_per_gpu", "batch_size", "batch"),
    "train_dataloader.num_workers": ("train_num_workers", "num_workers", "workers"),
    "optim_wrapper.optimizer.lr": ("base_lr", "lr"),
    "randomness.seed": ("seed",),
    "model.bbox_head.prior_generator.base_sizes": ("anchors",),
}


def no_effect(key: str, known: Iterable[str] = KNOWN_KEYS) -> UserError:
    place = next((place for place, habits in PLACES.items() if key in habits), None)
    advice = f" Set `{place}` instead." if place else did_you_mean(key, sorted(known))
    return UserError(f"The setting `{key}` would have no effect: nothing reads it.{advice}")


def _is_read(name: str, text: str) -> bool:
    """Whether the config's files, which come bases first, use `name` after they last set it."""
    code = re.sub(r"(?s:\"{3}.*?\"{3}|'{3}.*?'{3})|'[^'\n]*'|#.*|\"[^\"\n{]*\"", "", text)
    name = re.escape(name)
    *earlier, after = re.split(rf"(?m)^{name}\s*=(?!=)", code)
    return bool(earlier and re.search(rf"\b{name}\b(?!\s*=[^=])", after))


def require_input_size(size: int) -> None:
    require_range("input_size", size or 0, MIN_SIZE, MAX_SIZE)
    if size % STRIDE:
        raise UserError(f"input_size must be a multiple of {STRIDE}, not {size}.")


def check_settings(cfg: Config) -> None:
    """Raise `UserError` for the first setting that is dead or out of range."""
    for key in cfg:
        if key not in KNOWN_KEYS and not _is_read(key, cfg.text):
            raise no_effect(key)
    require_input_size(cfg.input_size)
    if cfg.classes is not None and not (isinstance(cfg.classes, list | tuple) and cfg.classes):
        raise UserError(f"classes must be a list of names, or None, not {cfg.classes!r}.")
    if is_config_of(cfg.model, UAVDetector, MODELS):
        for key in cfg.model.test_cfg.keys() - SELECTION_KEYS:
            raise no_effect(
                f"model.test_cfg.{key}", [f"model.test_cfg.{k}" for k in SELECTION_KEYS]
            )
        require_range("vote_iou", cfg.model.test_cfg.get("vote_iou"), 0, 1, Real)
    if cfg.get("train_cfg"):
        require_range("The batch size", cfg.train_dataloader.batch_size, 1)
        require_range("The number of epochs", cfg.train_cfg.get("max_epochs", 1), 1)
        require_range("minutes", cfg.train_cfg.get("minutes"), 0.01, kind=Real)
    require_range("The seed", cfg.get("randomness", {}).get("seed"), 0, 2**32 - 1)
