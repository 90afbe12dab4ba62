"""Lets MMEngine's dataset wrappers pass on a sampler index that also carries a seed.

Upstream maps each index with integer arithmetic, which a `Draw` does not support.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from mmengine.dataset import ClassBalancedDataset, ConcatDataset, RepeatDataset


def _preserve_draw(map_index: Callable) -> Callable:
    @wraps(map_index)
    def map_draw(self: Any, idx: Any) -> Any:
        if not hasattr(idx, "replace_index"):
            return map_index(self, idx)
        mapped = map_index(self, idx.image)
        if isinstance(self, ConcatDataset):
            return mapped[0], idx.replace_index(mapped[1])
        return idx.replace_index(mapped)

    return map_draw


def patch() -> None:
    for wrapper in (ClassBalancedDataset, ConcatDataset, RepeatDataset):
        wrapper._get_ori_dataset_idx = _preserve_draw(wrapper._get_ori_dataset_idx)
