"""Reconstructs the split membership of a model from mmdet-uav 0.1.0.dev0.

That version stored only a fingerprint of the training images, so its split is selected again
by its own rule and compared with the fingerprint.
"""

import ast
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.records import ImageRecord
from mmdet_uav.core.runs import RESOLVED_CONFIG
from mmdet_uav.datasets.cache import digest
from mmdet_uav.datasets.holdout import select_holdout
from mmdet_uav.datasets.layout import rank_name
from mmdet_uav.datasets.membership import SplitMembership, hash_data_root

if TYPE_CHECKING:
    from mmdet_uav.datasets.source import DataSource


ESTIMATE_NOTE = (
    "The data has changed since mmdet-uav 0.1.0.dev0 trained this model. That version stored no "
    "image list, so the split was reconstructed from the current files."
)


def fingerprint(records: Sequence[ImageRecord]) -> str:
    """Return a digest of the images' names, sizes and annotation counts."""
    return digest(*sorted((r.name, r.width, r.height, len(r.kinds)) for r in records))


def upgrade_trained_on(meta: dict[str, Any], checkpoint_path: str | Path) -> None:
    """Add to a fingerprint in `meta` the run's data location, if its config is beside it."""
    if not isinstance(meta.get("trained_on"), str):
        return
    with suppress(OSError, ValueError, SyntaxError, TypeError):
        config = Path(checkpoint_path).with_name(RESOLVED_CONFIG).read_text(encoding="utf-8")
        if match := re.search(r"(?m)^data_root = (.+)$", config):  # The config is never executed.
            meta["trained_on"] = {
                "fingerprint": meta["trained_on"],
                "data_root": hash_data_root(ast.literal_eval(match[1])),
                "val_count": (meta.get("scores") or {}).get("images"),
            }


def is_fingerprint(trained_on: dict[str, Any] | str) -> bool:
    """Whether `trained_on` is in the form of 0.1.0.dev0, and not a `SplitMembership`."""
    return isinstance(trained_on, str) or "fingerprint" in trained_on


def restore_membership(
    trained_on: dict[str, Any] | str, source: "DataSource"
) -> SplitMembership | None:
    """Return the membership that `trained_on` stores, or that its fingerprint gives `source`.

    A fingerprint gives None unless `source` matches it or is at the run's data location.
    """
    stored: dict[str, Any] = (
        {"fingerprint": trained_on} if isinstance(trained_on, str) else trained_on
    )
    if not is_fingerprint(stored):
        return SplitMembership.from_dict(stored)
    try:
        train, val = _select_splits(source)
    except UserError:
        return None
    is_exact = fingerprint(train) == stored["fingerprint"]
    if not is_exact:
        if stored.get("data_root") != hash_data_root(source.root):
            return None
        if source.is_holdout and (val_count := stored.get("val_count")):
            # Added images enlarge the selection; its last-ranked images were training images.
            train, val = train + val[val_count:], val[:val_count]
    splits = {"train": train, "val": val}
    membership = SplitMembership.from_records(
        source.root, source.is_holdout, splits, source.get_group
    )
    return replace(membership, is_estimate=not is_exact)


def _select_splits(source: "DataSource") -> tuple[list[ImageRecord], list[ImageRecord]]:
    """Return the train and val records by the rule of 0.1.0.dev0, val in order of selection."""

    def get_group(record: ImageRecord) -> str:
        is_video = source.format == "uavdt"
        return source.get_group(record) if is_video else record.name.partition(".rf.")[0]

    if {"train", "val"} <= set(source.splits):
        train, val = (source.read(name).records for name in ("train", "val"))
    else:
        pool = source.get_pool()
        val = select_holdout(pool, get_group)
        train = list(set(pool).difference(val))
    return train, sorted(val, key=lambda record: rank_name(get_group(record)))
