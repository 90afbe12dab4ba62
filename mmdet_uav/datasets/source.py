"""Any supported data set, behind one interface: `open_data`."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from mmdet_uav.core.errors import UserError, did_you_mean
from mmdet_uav.core.records import ImageRecord, Kind
from mmdet_uav.core.rows import FileProblems
from mmdet_uav.datasets.holdout import select_holdout
from mmdet_uav.datasets.layout import SPLIT_SEED, Layout, Split, relabel
from mmdet_uav.datasets.membership import SplitMembership
from mmdet_uav.datasets.migration import ESTIMATE_NOTE, is_fingerprint, restore_membership
from mmdet_uav.datasets.readers import coco, uavdt, ucas_aod, visdrone, yolo

# A set's own files win over copies that a converter left beside them.
_READERS = (visdrone, uavdt, ucas_aod, coco, yolo)
_SPLIT_ORDER = ("train", "trainval", "val", "test", "test-dev")
_TEST_IS_VAL = (("test", "uavdt"), ("test", "ucas_aod"))  # Their papers call it the test split.
_LAYOUTS = """\
  VisDrone  VisDrone2019-DET-train/{images,annotations}, ...; or one such split
  UAVDT     UAV-benchmark-M/<seq>/ and UAV-benchmark-MOTD_v1.0/GT/ (or GT/)
  UCAS-AOD  CAR/ and PLANE/
  COCO      a JSON file, annotations/*.json, or <split>/*.json
  YOLO      data.yaml, or images/ and labels/ with classes.txt"""


class BadData(FileProblems):
    """Fatal problems in a data set's files."""

    def __str__(self) -> str:
        advice = "\n`mmdet-uav data check` lists them all." if self.problems[1:] else ""
        return super().__str__() + advice


def open_data(
    path: str | Path,
    classes: Sequence[str] | None = None,
    trained_on: dict[str, Any] | str | None = None,
) -> "DataSource":
    """Open a data set as it was downloaded or saved; its layout tells the format.

    Args:
        path: A root folder, one split's folder, a COCO JSON file or a YOLO `data.yaml`.
        classes: Names to keep, in the order wanted. Other classes' rows become `Kind.OTHER`.
        trained_on: A model's `trained_on` metadata. If its run held out validation images,
            they keep their splits, and `scored` excludes its training images.

    Raises:
        UserError: The layout is unknown, or the data has no class of a name given.
    """
    # Not `resolve`: the names around a link, not around its target, tell the layout.
    path = Path(os.path.normpath(Path(path).expanduser().absolute()))
    if not path.exists():
        raise UserError(f"The data {path} does not exist.")
    for reader in _READERS:
        if layout := reader.find(path):
            return DataSource(layout, classes, trained_on)
    advice = "Unpack it first." if path.suffix == ".zip" else f"These are read:\n{_LAYOUTS}"
    raise UserError(f"{path} is not a data set in a known layout. {advice}")


class DataSource:
    """A data set's classes and splits. A split is read when it is first asked for.

    Attributes:
        format: 'visdrone', 'uavdt', 'ucas_aod', 'coco' or 'yolo'.
        protocol: The set's own way of scoring: 'visdrone', 'uavdt', 'voc' or 'coco'.
        classes: What the records' labels index.
        all_classes: The data's own classes, whichever were picked.
        splits: The names of the splits that the data has.
        is_holdout: Whether 'train' and 'val' are sampled, and not defined by the files.
        get_group: Returns the name shared by records that belong in the same split.
        notes: Sentences that a run should print. Asking for a split may add one.
    """

    def __init__(
        self,
        layout: Layout,
        classes: Sequence[str] | None = None,
        trained_on: dict[str, Any] | str | None = None,
    ) -> None:
        self.format, self.protocol, self.root = layout.format, layout.protocol, layout.root
        self.all_classes = layout.classes
        self.classes = layout.classes if classes is None else _pick_classes(classes, layout)
        usual = [name for name in _SPLIT_ORDER if name in layout.splits]
        self.splits = tuple(dict.fromkeys([*usual, *layout.splits]))
        self.notes = list(layout.notes)
        self.is_holdout = layout.has_generated_splits or not {"train", "val"} <= set(self.splits)
        self.get_group = layout.group
        self._layout, self._trained_on = layout, trained_on
        self._read: dict[tuple[str, bool], Split] = {}

    def __reduce__(self) -> tuple[object, ...]:
        """A copy, such as a spawned worker's, opens the data again."""
        return open_data, (self.root, self.classes, self._trained_on)

    def split(self, name: str) -> list[ImageRecord]:
        """Return a split's records for training.

        'train' and 'val' always work: data that lacks either has its first split divided.

        Raises:
            UserError: There is no such split, or its annotations are malformed.
        """
        name = self._known(name)
        if name in ("train", "val") and self.is_holdout:
            return self._holdout_splits[name]
        if name == "train":
            self._note_overlap()
        return self._records(name)

    def scored(self, name: str | None = None, every_frame: bool = False) -> list[ImageRecord]:
        """Return the records that a test scores, without the model's training images.

        Args:
            name: A split. By default the validation split, else the test split, else all of a
                path that names one split, else the images that training holds out. Only
                'train' and 'trainval' include the model's training images.
            every_frame: Of a video, give every frame and not the subset that training uses.
        """
        if name and name in self._layout.unlabeled_splits:
            split = self._layout.unlabeled_splits[name]()
            if split.problems:
                raise BadData(split.problems)
            return split.records
        excludes_trained = name not in ("train", "trainval")
        if name is None:
            name = next((name for name in _SPLIT_ORDER[2:] if name in self.splits), None)
        if name is None:
            name = self.splits[0] if self._layout.is_one_split else "val"
        name = self._known(name)
        if excludes_trained and (unseen := self._exclude_trained(name, every_frame)):
            return unseen
        if name in self.splits and not self._layout.has_generated_splits:
            return self._records(name, every_frame)
        groups = set(map(self.get_group, self.split(name)))
        return [r for r in self.get_pool(every_frame) if self.get_group(r) in groups]

    def get_pool(self, every_frame: bool = False) -> list[ImageRecord]:
        """Return the records that 'train' and 'val' are sampled from, if `is_holdout`."""
        names = self.splits if self._layout.has_generated_splits else self.splits[:1]
        return [record for name in names for record in self._records(name, every_frame)]

    def read(self, name: str, every_frame: bool = False) -> Split:
        """Return one of `splits` whole, with its problems listed and not raised."""
        every_frame = every_frame and name in self._layout.every_frame
        if (name, every_frame) not in self._read:
            split = (self._layout.every_frame if every_frame else self._layout.splits)[name]()
            if self.classes != self.all_classes:
                split = replace(
                    split, records=relabel(split.records, self.all_classes, self.classes)
                )
            self._read[name, every_frame] = split
        return self._read[name, every_frame]

    def origin(self, records: Sequence[ImageRecord]) -> Split:
        """Return the split on disk that these records were taken from; an empty one if none."""
        wanted = [(record.image_id, record.path) for record in records[:1]]
        for name in sorted(self.splits, key=lambda name: (name, False) not in self._read):
            if any((r.image_id, r.path) in wanted for r in self.read(name).records):
                return self.read(name)
        return Split()

    def coco_ids(self, records: Sequence[ImageRecord]) -> tuple[list[int | str], list[int]]:
        """Return the COCO image id of each record of one split, and each class's category id.

        They are the file's own for COCO data, and otherwise those that conversion writes.
        """
        ids = dict(self.origin(records).categories)
        unused = max(ids.values(), default=0) + 1
        missing = [name for name in self.all_classes if name not in ids]
        ids.update({name: number for number, name in enumerate(missing, unused)})
        return [record.image_id for record in records], [ids[name] for name in self.classes]

    def _known(self, name: str) -> str:
        if name in self.splits or name in ("train", "val"):
            return name
        if name in ("valid", "validation") or (name, self.format) in _TEST_IS_VAL:
            return "val"
        names = [*self.splits, *self._layout.unlabeled_splits]
        raise UserError(
            f"{self.root} has no split {name!r}; it has {', '.join(names)}."
            + did_you_mean(name, names)
        )

    def _records(self, name: str, every_frame: bool = False) -> list[ImageRecord]:
        split = self.read(name, every_frame)
        if fatal := [problem for problem in split.problems if problem.fatal]:
            raise BadData(fatal)
        return split.records

    def _note_overlap(self) -> None:
        train, val = ({r.path for r in self.read(name).records} for name in ("train", "val"))
        if overlap := len(train & val):
            self._add_note(
                f"{overlap:,} val images are also train images, which inflates the scores."
            )

    def _add_note(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)

    @cached_property
    def _membership(self) -> SplitMembership | None:
        """The model's splits, if its run held out validation images."""
        if not self._trained_on or (is_fingerprint(self._trained_on) and not self.is_holdout):
            return None
        membership = restore_membership(self._trained_on, self)
        if membership and membership.is_estimate:
            self._add_note(ESTIMATE_NOTE)
        return membership if membership and membership.is_holdout else None

    def _find_splits(self, records: Sequence[ImageRecord]) -> list[str | None]:
        """Return the split of each record in the model's run, or None for an unknown image."""
        if self._membership is None:
            return [None] * len(records)
        return self._membership.find_splits(records, self.get_group)

    def _exclude_trained(self, name: str, every_frame: bool) -> list[ImageRecord] | None:
        """Return split `name` without the model's training images; None if it knows no image."""
        if self._membership is None:
            return None
        is_pool = self.is_holdout and name in ("val", self.splits[0])
        records = self.get_pool(every_frame) if is_pool else self._records(name, every_frame)
        splits = self._find_splits(records)
        if not any(splits):
            return None
        unseen = [r for r, split in zip(records, splits, strict=True) if split != "train"]
        if not unseen:
            raise UserError(
                f"The model was trained on all {len(records):,} images to score in {self.root}. "
                "Test on other data, or add --split train to score training images."
            )
        if trained_count := len(records) - len(unseen):
            self._add_note(
                f"{trained_count:,} of the {len(records):,} images belong to the model's training "
                f"split, so only the other {len(unseen):,} are scored."
            )
        return unseen

    @cached_property
    def _holdout_splits(self) -> dict[str, list[ImageRecord]]:
        records = self.get_pool()
        splits = self._find_splits(records)
        if any(splits):
            val = {r for r, split in zip(records, splits, strict=True) if split == "val"}
        elif self._layout.has_generated_splits:
            return {name: self._records(name) for name in ("train", "val")}
        else:
            val = set(select_holdout(records, self.get_group))
            if not val:
                groups = {self.get_group(r) for r in records if Kind.TARGET in r.kinds}
                unit = "videos" if self._layout.every_frame else "images"
                raise UserError(
                    f"{self.root} has no validation split, and none can be held out: that takes "
                    f"two {unit} with boxes, and it has {len(groups)}."
                )
        if not self._layout.has_generated_splits:
            self._add_note(
                f"The data has no separate train and validation splits, so {len(val):,} of the "
                f"{len(records):,} images were held out for validation with seed {SPLIT_SEED}."
            )
        return {
            "train": [record for record in records if record not in val],
            "val": [record for record in records if record in val],
        }


def _pick_classes(names: Sequence[str], layout: Layout) -> tuple[str, ...]:
    names = (names,) if isinstance(names, str) else tuple(names)
    has = f"The data's classes are: {', '.join(layout.classes)}."
    for name in names:
        if name not in layout.classes:
            hint = did_you_mean(str(name), layout.classes)
            raise UserError(f"{layout.root} has no class {name!r}.{hint} {has}")
    if not names or len(set(names)) < len(names):
        raise UserError(f"List one or more classes, each once, not {list(names)}. {has}")
    return names
