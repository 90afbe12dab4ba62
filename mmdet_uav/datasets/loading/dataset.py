"""Any data set that `open_data` reads, as an MMEngine data set."""

import copy
import random
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

import numpy as np
from mmengine.dataset import BaseDataset
from mmengine.registry import DATASETS

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.records import ImageRecord, Kind
from mmdet_uav.datasets.checks import require_usable
from mmdet_uav.datasets.loading.sampler import Draw
from mmdet_uav.datasets.source import open_data
from mmdet_uav.datasets.tiles import split_into_tiles


class _Instances(Sequence):
    """A record's targets as MMDetection's `instances`, built only if a transform reads them."""

    def __init__(self, record: ImageRecord) -> None:
        self.record = record

    def __iter__(self) -> Iterator[dict]:
        boxes, labels = self.record.boxes(Kind.TARGET)
        for box, label in zip(boxes.tolist(), labels.tolist(), strict=True):
            yield dict(bbox=box, bbox_label=label, ignore_flag=0)

    def __len__(self) -> int:
        return int(np.count_nonzero(self.record.kinds == Kind.TARGET))

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index]


def _normalize_indices(indices: int | Sequence[int], count: int) -> list[int]:
    """Return non-negative indices. An integer n means the first n items, or the last -n."""
    available = range(count)
    if isinstance(indices, int):
        return list(available[:indices] if indices >= 0 else available[indices:])
    try:
        return [available[index] for index in indices]
    except (IndexError, TypeError) as error:
        raise UserError(f"indices must be integers below {count}, not {indices!r}.") from error


@DATASETS.register_module()
class UAVDataset(BaseDataset):
    """One split, checked as it is opened.

    Args:
        data_root: The data as it was downloaded or saved.
        split: Its name. With `scored`, None means the split that the data is scored on.
        classes: Names to keep, in label order. None keeps the data's own.
        scored: Read the split for a test, which takes a lone split whole, and not for
            training, which holds part of it out.
        pipeline: Transforms. They get `dataset` and the keys of `get_data_info`.
        trained_on: As for `open_data`. The runner sets it.
        tile_size: Present large images as tiles of this side, in source pixels; 0 keeps them
            whole. For training, the runner replaces None by what `select_tile_size` returns.
        input_size: The side that those tiles are scaled to. The runner sets it.
        allow_unlabeled: As for `require_usable`.
        indices: The images to keep, before any tiling: a list, the first n, or the last -n.

    Attributes:
        records: One for each sample, in order. A sample's `img_id` is its index here.
    """

    setting_arguments: ClassVar = {"data_root": "data_root", "classes": "classes"}

    def __init__(
        self,
        data_root: str,
        split: str | None,
        classes: Sequence[str] | None = None,
        scored: bool = False,
        pipeline: Sequence[Any] = (),
        test_mode: bool = False,
        lazy_init: bool = False,
        trained_on: dict[str, Any] | str | None = None,
        tile_size: int | None = None,
        input_size: int | None = None,
        allow_unlabeled: bool = False,
        indices: int | Sequence[int] | None = None,
    ) -> None:
        if tile_size and (test_mode or not input_size):
            raise UserError(
                f"tile_size={tile_size} is for the training dataset under UAVRunner. Validation "
                "follows it; to test at another tile size, use --tile."
            )
        self.tile_size, self.input_size = tile_size or None, input_size
        self.allow_unlabeled = allow_unlabeled
        self.records: list[ImageRecord] = []
        self.summary = ""
        self.notes: list[str] = []
        self._draw = Draw(0, ())
        super().__init__(
            metainfo=dict(
                data_root=str(data_root),
                split=split,
                classes=classes,
                scored=scored,
                trained_on=trained_on,
                indices=indices,
                palette="random",
            ),
            serialize_data=False,
            pipeline=list(pipeline),
            test_mode=test_mode,
            lazy_init=lazy_init,
        )

    @property
    def metainfo(self) -> dict:
        """In test mode, this also names the annotations that `DroneMetric` scores against.

        For training it does not, since `ConcatDataset` requires equal metainfo of its datasets.
        """
        if self.test_mode:
            return super().metainfo
        return copy.deepcopy({key: self._metainfo[key] for key in ("classes", "palette")})

    @classmethod
    def _load_metainfo(cls, metainfo: dict) -> dict:
        return metainfo  # Upstream takes every string in it for the name of a file to read.

    def load_data_list(self) -> list[dict]:
        meta = self._metainfo
        source = open_data(meta["data_root"], meta["classes"], meta["trained_on"])
        split = meta["split"]
        self.records = source.scored(split) if meta["scored"] else source.split(split)
        if meta["indices"] is not None:
            meta["indices"] = _normalize_indices(meta["indices"], len(self.records))
            self.records = [self.records[index] for index in meta["indices"]]
        self.summary = require_usable(
            source, self.records, role=split or "test", allow_unlabeled=self.allow_unlabeled
        )
        self.notes = source.notes
        if self.tile_size and self.input_size:
            self.records = split_into_tiles(self.records, self.tile_size, self.input_size)
            self.summary += (
                f"\n  large images run in tiles of {self.tile_size}, at "
                f"{self.input_size / self.tile_size:.0%} of their resolution: "
                f"{len(self.records):,} samples an epoch. --tile overrides this."
            )
        meta["classes"] = source.classes
        return [{"img_id": index} for index in range(len(self.records))]

    def get_subset_(self, indices: int | Sequence[int]) -> None:
        selected = _normalize_indices(indices, len(self))
        previous = self._metainfo["indices"]
        if previous is not None and not self.tile_size:
            self._metainfo["indices"] = [previous[index] for index in selected]
        else:
            self._metainfo["indices"] = selected
        self.records = [self.records[index] for index in selected]
        self.data_list = [{"img_id": index} for index in range(len(selected))]

    def get_subset(self, indices: int | Sequence[int]) -> "UAVDataset":
        self.full_init()
        subset = copy.deepcopy(self)
        subset.get_subset_(indices)
        return subset

    def get_cat_ids(self, idx: int) -> list[int]:
        self.full_init()
        return self.records[idx].boxes(Kind.TARGET)[1].tolist()

    def get_data_info(self, idx: int) -> dict:
        """Return MMDetection's keys, the `record`, and how much of the run remains."""
        index = range(len(self))[idx]
        record = self.records[index]
        return dict(
            img_id=index,
            sample_idx=index,
            img_path=str(record.path),
            width=record.width,
            height=record.height,
            instances=_Instances(record),
            record=record,
            epochs_left=self._draw.epochs_left,
            share_left=self._draw.share_left,
        )

    def prepare_data(self, idx: int) -> Any:
        sample = self.pipeline({**self.get_data_info(idx), "dataset": self})
        if isinstance(sample, dict) and isinstance(sample.get("img"), np.ndarray):
            sample["img"] = np.ascontiguousarray(sample["img"])  # RandomFlip returns a view.
        return sample

    def __getitem__(self, draw: Draw | int) -> Any:
        if isinstance(draw, Draw):  # The global generators, so that stock transforms repeat too.
            np.random.seed(draw.seed)
            random.seed(hash(draw.seed))
        else:
            draw = Draw(draw, ())
        self._draw = draw  # Mixing transforms call `get_data_info` for further images.
        self.full_init()
        return super().__getitem__(draw.image)


def unwrap_datasets(dataset: Any) -> list[UAVDataset]:
    """Return each `UAVDataset` that `dataset` is or wraps, at any depth."""
    if isinstance(dataset, UAVDataset):
        return [dataset]
    children = (
        [dataset.dataset] if hasattr(dataset, "dataset") else getattr(dataset, "datasets", [])
    )
    return [inner for child in children for inner in unwrap_datasets(child)]
