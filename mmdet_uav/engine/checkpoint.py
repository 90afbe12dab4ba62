"""The one checkpoint format: MMEngine's `.pth`, holding only tensors and plain data."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from mmengine.registry import MODELS, TASK_UTILS, Registry
from mmengine.runner import CheckpointLoader

from mmdet_uav.core.errors import UserError, require_range
from mmdet_uav.core.files import replacing
from mmdet_uav.core.resize import MAX_SIZE, MIN_SIZE
from mmdet_uav.core.runs import find_weights
from mmdet_uav.datasets.migration import upgrade_trained_on
from mmdet_uav.engine.trees import dicts, plain

FORMAT_VERSION = 1

# Upstream fetches or reads files named by these keys,
_IGNORED_KEYS = ("init_cfg", "pretrained", "checkpoint_path", "teacher_ckpt")
# and runs the text of these.
_EXECUTED_KEYS = ("teacher_config", "warp_mode")
_OPERATORS = ("nms", "soft_nms", "RoIAlign")  # Types that are in no registry.


def load_weights(model: str | Path) -> dict:
    """Load a checkpoint of any origin from a file, run folder or URL, as a dict with `meta`."""
    path = find_weights(model)
    checkpoint = CheckpointLoader.load_checkpoint(path, "cpu", "silent")
    if not isinstance(checkpoint, dict):
        raise UserError(f"{model} is not a checkpoint.")
    if "state_dict" not in checkpoint:
        checkpoint = {"state_dict": checkpoint}
    version = checkpoint.setdefault("meta", {}).get("format_version", 0)
    if version > FORMAT_VERSION:
        raise UserError(
            f"{model} has format version {version}, and this mmdet-uav reads up to "
            f"{FORMAT_VERSION}. Upgrade mmdet-uav."
        )
    upgrade_trained_on(checkpoint["meta"], path)
    return checkpoint


def read_checkpoint(model: str | Path) -> dict:
    """Load one of our checkpoints, whose `meta["model"]` is then safe to build."""
    checkpoint = load_weights(model)
    meta = checkpoint["meta"]
    if "format_version" not in meta:
        raise UserError(
            f"{model} was not written by mmdet-uav, so it does not say which model it holds. "
            "Start a run from it with `train CONFIG --weights`."
        )
    require_range(f"The input_size in {model}", meta["input_size"] or 0, MIN_SIZE, MAX_SIZE)
    require_range(f"The pad_value in {model}", meta["pad_value"], 0, 255)
    meta["model"] = safe_model(meta["model"], str(model))
    return checkpoint


def _registered_names(registry: Registry) -> Iterator[str]:
    for name in registry.module_dict:
        yield from (name, f"{registry.scope}.{name}", f"mmyolo.{name}", f"mmdet.{name}")
    for child in registry.children.values():
        yield from _registered_names(child)


def safe_model(model: dict, origin: str) -> dict:
    """Return a model config that builds only registered parts, and loads nothing else.

    A registry would import any dotted name that it does not know, and mmcv evaluates an NMS's.
    """
    model = plain(model)
    types = {*_registered_names(MODELS), *_registered_names(TASK_UTILS), *_OPERATORS}
    scopes = {name.partition(".")[0] for name in types if "." in name}
    for node in dicts(model):
        for key in _IGNORED_KEYS:
            node.pop(key, None)
        for key in _EXECUTED_KEYS:
            if key in node:
                raise UserError(f"{origin} holds `{key}`, which would run code.")
        for key, known in (("type", types), ("_scope_", scopes)):
            if key in node and not (isinstance(node[key], str) and node[key] in known):
                raise UserError(
                    f"{origin} needs the part {node[key]!r}, which is not registered. If it is "
                    "a third party's, add `--import MODULE`."
                )
    return model


def load_exactly(model: torch.nn.Module, checkpoint: dict, origin: str | Path) -> None:
    """Load every weight or none of them: a partly loaded model would still give answers."""
    try:
        model.load_state_dict(checkpoint["state_dict"])
    except RuntimeError as error:
        cause = str(error).splitlines()[1].strip()[:200]
        raise UserError(f"The weights in {origin} do not fit the model. {cause}") from error


def write_checkpoint(checkpoint: dict[str, Any], path: Path) -> None:
    """Write `path` whole or not at all."""
    try:
        with replacing(path) as scratch, scratch.open("wb") as file:
            torch.save(checkpoint, file)
    except (OSError, RuntimeError) as error:
        raise UserError(
            f"{path} could not be written ({error.__context__ or error}). Earlier checkpoints "
            "are intact: free some space, then add --resume."
        ) from error
