"""Carries a config's `data_root`, `classes` and `input_size` to everything that depends on them.

MMEngine evaluates a base before it merges the child, so these do not get there on their own.
`resolved_for` records the settings that the nested values were written for. That tells a changed
setting, which is carried down, from an edit to one of its copies, which is refused.

A registered class declares what it follows in attributes, which its subclasses inherit:

- `setting_arguments`: {argument: setting}, for an argument that is a copy of a setting.
- `input_size_factors`: {argument: factor}, for a pair of sides that may be `factor * input_size`.
- `loss_weight_exponents`: {loss: {setting: exponent}}, for a head's `loss_weight`s.
"""

import copy
import inspect
from collections.abc import Iterator, Sequence
from typing import Any

from mmdet.models.task_modules import YOLOAnchorGenerator
from mmengine import Config
from mmengine.registry import DATASETS, MODELS, TASK_UTILS, TRANSFORMS

from mmdet_uav.core.errors import UserError
from mmdet_uav.engine.components import (
    find_class,
    find_dataset_configs,
    find_primary_dataset_configs,
    is_config_of,
)
from mmdet_uav.engine.settings import KNOWN_KEYS, check_settings
from mmdet_uav.engine.trees import dicts, differences, plain

LOADERS = ("train_dataloader", "val_dataloader", "test_dataloader")

# The anchors that configs ship with, which clustering may replace: YOLOv5's, and those halved.
_YOLOV5 = [
    [(10, 13), (16, 30), (33, 23)],
    [(30, 61), (62, 45), (59, 119)],
    [(116, 90), (156, 198), (373, 326)],
]
_HALVED = [[((w + 1) // 2, (h + 1) // 2) for w, h in level] for level in _YOLOV5]
FALLBACK_ANCHORS = (_YOLOV5, _HALVED, _HALVED[:1] + _YOLOV5)


def anchors_of(model: dict) -> list | None:
    """Return a model config's anchors, as (width, height) pairs by level, if it has any."""
    generator = model.get("bbox_head", {}).get("prior_generator", {})
    has_anchors = is_config_of(generator, YOLOAnchorGenerator, TASK_UTILS)
    return generator.get("base_sizes") if has_anchors else None


def _copies(cfg: Config) -> Iterator[tuple[str, str, dict, str]]:
    """Yield each copy of a setting: its name in `resolved_for`, its section, dict and key."""
    for section in filter(cfg.get, LOADERS):
        datasets = find_dataset_configs(cfg[section])
        if len(datasets) > 1 and section != "train_dataloader":
            raise UserError(f"`{section}` has {len(datasets)} datasets, but only one is scored.")
        own_root_ids = set(map(id, datasets)) - set(
            map(id, find_primary_dataset_configs(cfg[section]))
        )
        for node in dicts(cfg[section]):
            component = find_class(node, TRANSFORMS) or find_class(node, DATASETS)
            for key, setting in getattr(component, "setting_arguments", {}).items():
                if not (setting == "data_root" and id(node) in own_root_ids):
                    yield setting, section, node, key
    for node in dicts(cfg.model):
        if "num_classes" in node:
            yield "num_classes", "model", node, "num_classes"


def _same(a: Any, b: Any) -> bool:
    return not any(differences(a, b))


def _resize_transforms(loader: dict, old_size: int, new_size: int) -> bool:
    """Update the `input_size_factors` arguments that were written for `old_size`.

    Returns whether any argument now matches `new_size`. Other values are the user's, and stay.
    """
    has_match = False
    for node in dicts(loader):
        transform = find_class(node, TRANSFORMS)
        for key, factor in getattr(transform, "input_size_factors", {}).items():
            parameter = inspect.signature(transform).parameters.get(key)
            value = node.get(key, parameter and parameter.default)
            old_pair, new_pair = ((round(size * factor),) * 2 for size in (old_size, new_size))
            if old_size != new_size and _same(value, old_pair):
                value = node[key] = new_pair
            has_match |= _same(value, new_pair)
    return has_match


def _scale_loss_weights(head: dict, old: dict, new: dict) -> None:
    for loss, exponents in getattr(find_class(head, MODELS), "loss_weight_exponents", {}).items():
        if "loss_weight" in (head.get(loss) or {}):
            for setting, exponent in exponents.items():
                head[loss]["loss_weight"] *= (new[setting] / old[setting]) ** exponent


def resolve_config(
    cfg: Config, classes: Sequence[str] | None = None, anchors: list | None = None
) -> Config:
    """Return a copy of `cfg` in which every dependent value follows its setting.

    It reads no file, and resolving the result again changes nothing.

    Args:
        cfg: A config with the settings and `resolved_for`.
        classes: The class names that the data gave, if it has been opened.
        anchors: The anchors to use, if `cluster_anchors` is set and they are known.

    Raises:
        UserError: If a value would have no effect.
    """
    check_settings(cfg)
    cfg = copy.deepcopy(cfg)
    for helper in [key for key in cfg if key not in KNOWN_KEYS]:
        cfg.pop(helper)
    old = cfg.resolved_for
    names = classes or cfg.classes
    new = dict(
        data_root=plain(cfg.data_root),
        classes=names and list(names),
        input_size=cfg.input_size,
        num_classes=len(names) if names else old.num_classes,
    )

    reached = set()
    for setting, section, node, key in _copies(cfg):
        value = plain(node.get(key))
        if key in node and not _same(value, old[setting]) and not _same(value, new[setting]):
            place = "classes" if setting == "num_classes" else setting
            raise UserError(
                f"`{key}={value!r}` in `{section}` disagrees with the config's "
                f"{setting} of {new[setting]!r}. Leave it as it was, and set the top-level "
                f"`{place}`: everything that depends on it follows."
            )
        node[key] = new[setting]
        reached.add((setting, section))
    for section in filter(cfg.get, LOADERS):
        if _resize_transforms(cfg[section], old.input_size, cfg.input_size):
            reached.add(("input_size", section))
        for setting in ("data_root", "input_size"):
            if new[setting] != old[setting] and (setting, section) not in reached:
                raise UserError(f"`{setting}` would not reach the stock parts of `{section}`.")

    head = cfg.model.get("bbox_head")
    _scale_loss_weights(head, old, new)
    if cfg.get("cluster_anchors"):
        if not any(_same(anchors_of(cfg.model), fallback) for fallback in FALLBACK_ANCHORS):
            raise UserError(
                "The head has anchors of its own, or none. Set `cluster_anchors = False`."
            )
        if anchors is not None:
            head.prior_generator.base_sizes, cfg.cluster_anchors = anchors, False
    cfg.resolved_for, cfg.data_root, cfg.classes = new, new["data_root"], new["classes"]
    return cfg


def require_resolved(cfg: Config) -> None:
    """Refuse a changed setting that a plain `Runner` would pass over."""
    if "resolved_for" not in cfg:
        return
    for setting, _, value in differences(cfg.resolved_for, resolve_config(cfg).resolved_for):
        raise UserError(
            f"A plain Runner would not follow the change of `{setting}` to {value!r}. Build the "
            "runner with `RUNNERS.build(cfg)`, or pass the config through `resolve_config`."
        )
