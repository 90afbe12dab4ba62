"""Selects validation images for a dataset that has no validation split."""

from collections.abc import Callable, Sequence

from mmdet_uav.core.records import ImageRecord, Kind
from mmdet_uav.datasets.layout import seeded_sample

HOLDOUT_RATIO = 0.2


def select_holdout(
    records: Sequence[ImageRecord], get_group: Callable[[ImageRecord], str]
) -> list[ImageRecord]:
    """Return `HOLDOUT_RATIO` of the groups' records; none if under two groups have targets.

    Groups without targets are sampled separately, so that both splits contain objects.
    """
    groups = list(map(get_group, records))
    foreground = {g for g, r in zip(groups, records, strict=True) if Kind.TARGET in r.kinds}
    selected = seeded_sample(foreground, HOLDOUT_RATIO)
    if selected:
        selected |= seeded_sample(set(groups) - foreground, HOLDOUT_RATIO)
    return [record for group, record in zip(groups, records, strict=True) if group in selected]
