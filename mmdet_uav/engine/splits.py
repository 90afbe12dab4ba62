"""Fixes a run's split membership when training starts, and compares it on resume."""

from pathlib import Path
from typing import Any, NamedTuple

from mmengine import Config

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.records import ImageRecord
from mmdet_uav.datasets.membership import SplitMembership
from mmdet_uav.datasets.migration import ESTIMATE_NOTE, restore_membership
from mmdet_uav.datasets.source import DataSource, open_data
from mmdet_uav.engine.components import find_primary_dataset_configs
from mmdet_uav.engine.logs import tell


class RunSplits(NamedTuple):
    """A run's membership, and whether its validation data differs from the resumed epoch's."""

    membership: SplitMembership
    has_val_changed: bool = False


def set_trained_on(loaders: list[Any], trained_on: dict[str, Any] | str | None) -> None:
    """Make the datasets in these dataloader configs follow a model's `trained_on` metadata."""
    for loader in loaders:
        for dataset in find_primary_dataset_configs(loader):
            dataset["trained_on"] = trained_on


def assign_splits(
    cfg: Config, trained_on: dict[str, Any] | str | None, is_resume: bool
) -> RunSplits | None:
    """Return the splits of a run that is about to train; None if it has no `UAVDataset`.

    Images that the initial checkpoint knows keep their split. Other images are sampled as in a
    new run or, on resume, join "train", which keeps the validation scores comparable.

    Args:
        cfg: The resolved config.
        trained_on: The metadata of the checkpoint to resume or fine-tune, if there is one.
        is_resume: Whether the run continues that checkpoint.

    Raises:
        UserError: `is_resume` is set and `cfg.data_root` is another dataset than the run's.
    """
    if not find_primary_dataset_configs(cfg.train_dataloader):
        return None
    source = open_data(cfg.data_root, cfg.classes)
    splits = {name: _read_records(cfg, name, source) for name in ("train", "val")}
    is_relevant = is_resume or source.is_holdout
    previous = restore_membership(trained_on, source) if trained_on and is_relevant else None
    is_inherited = False
    if previous and previous.is_holdout and source.is_holdout:
        inherited = _inherit_splits(splits, previous, source, is_resume)
        if is_resume or all(inherited.values()):
            splits, is_inherited = inherited, True
        else:
            tell(
                "The initial weights were trained on the validation images, which inflates scores."
            )
    membership = SplitMembership.from_records(
        source.root, source.is_holdout, splits, source.get_group
    )
    if previous and is_inherited:
        membership = membership.inherit(previous)
    if not (is_resume and trained_on):
        return RunSplits(membership)
    if previous is None or not _is_same_dataset(previous, membership):
        raise UserError(
            f"{source.root} is not the data that the run in {Path(cfg.load_from).parent} was "
            "trained on, so it cannot be resumed on it. Give the run's own --data, or start a "
            "new run from its weights with --weights."
        )
    changed = [name for name, keys in membership.current.items() if keys != previous.current[name]]
    if changed:
        tell(
            f"The {' and '.join(changed)} images or annotations have changed since the last epoch."
        )
    if previous.is_estimate:
        tell(ESTIMATE_NOTE)
    return RunSplits(membership, "val" in changed or previous.is_estimate)


def _read_records(cfg: Config, role: str, source: DataSource) -> list[ImageRecord]:
    datasets = find_primary_dataset_configs(cfg.get(f"{role}_dataloader"))
    names = [role] if source.is_holdout else [dataset["split"] or role for dataset in datasets]
    return [record for name in names for record in source.split(name)]


def _inherit_splits(
    sampled: dict[str, list[ImageRecord]],
    previous: SplitMembership,
    source: DataSource,
    is_resume: bool,
) -> dict[str, list[ImageRecord]]:
    records = sampled["train"] + sampled["val"]
    new_val = set() if is_resume else set(sampled["val"])
    splits: dict[str, list[ImageRecord]] = {"train": [], "val": []}
    for record, name in zip(records, previous.find_splits(records, source.get_group), strict=True):
        splits[name or ("val" if record in new_val else "train")].append(record)
    return splits


def _is_same_dataset(previous: SplitMembership, current: SplitMembership) -> bool:
    """A dataset may be moved unchanged, or edited in place while half of its images remain."""
    if previous.data_root != current.data_root:
        return previous.current == current.current
    old_keys, new_keys = (m.current["train"] | m.current["val"] for m in (previous, current))
    contents = {key.content for key in new_keys}
    annotated = {(key.group, key.annotations) for key in new_keys}
    remaining = [
        k for k in old_keys if k.content in contents or (k.group, k.annotations) in annotated
    ]
    return 2 * len(remaining) >= len(old_keys)
