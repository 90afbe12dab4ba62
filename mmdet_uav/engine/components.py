"""Finds the registered class that a config dict names, so that subclasses count as their base."""

from collections.abc import Mapping
from typing import Any

from mmengine.registry import DATASETS, Registry

from mmdet_uav.datasets.loading import UAVDataset
from mmdet_uav.engine.trees import dicts


def find_class(node: Mapping | None, registry: Registry) -> Any:
    """Return what `node["type"]` names in the root `registry` or its children, or None.

    The node's own `_scope_` is searched first, and then ours, which includes MMYOLO's.
    """
    name = node.get("type") if node else None
    if not (node and isinstance(name, str)):
        return name
    for scope in (node.get("_scope_"), "mmdet_uav", *registry.children):
        child = registry._search_child(scope)
        if child is not None and (found := child.get(name)):
            return found
    return None


def is_config_of(node: Mapping | None, base: type | tuple[type, ...], registry: Registry) -> bool:
    """Whether `node` builds `base` or a subclass of it."""
    found = find_class(node, registry)
    return isinstance(found, type) and issubclass(found, base)


def find_configs(tree: Any, base: type | tuple[type, ...], registry: Registry) -> list[dict]:
    """Return the dicts in `tree` that build `base` or a subclass of it, outermost first."""
    return [node for node in dicts(tree) if is_config_of(node, base, registry)]


def find_dataset_configs(tree: Any) -> list[dict]:
    """Return the config of each `UAVDataset` in `tree`, inside dataset wrappers too."""
    return find_configs(tree, UAVDataset, DATASETS)


def find_primary_dataset_configs(loader: Any) -> list[dict]:
    """Return the `UAVDataset` configs of one dataloader that read the top-level `data_root`.

    Those are the first, and each later one without a different `data_root` of its own.
    """
    datasets = find_dataset_configs(loader)
    return [d for d in datasets if d.get("data_root") in (None, datasets[0].get("data_root"))]
