"""Records which images a run trained and validated on, and recognizes them in edited data.

An image is stored as three short digests, so it is still recognized after it is renamed,
relabeled or re-encoded, and a checkpoint reveals no file names.
"""

import base64
import hashlib
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, Self

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.records import ImageRecord

_DIGEST_SIZE = 6
_SAMPLE_SIZE = 16 * 1024

type GroupGetter = Callable[[ImageRecord], str]


class ImageKey(NamedTuple):
    """Digests of an image's group name, file content and annotations."""

    group: bytes
    content: bytes
    annotations: bytes


def _hash_bytes(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:_DIGEST_SIZE]


def _read_sample(path: Path) -> bytes:
    """Return the file's size and a block from its middle, or its path if it is unreadable."""
    with suppress(OSError), path.open("rb", buffering=0) as file:
        size = os.fstat(file.fileno()).st_size
        file.seek(max(size - _SAMPLE_SIZE, 0) // 2)
        return b"%d:" % size + file.read(_SAMPLE_SIZE)
    return os.fsencode(path)


def compute_image_key(record: ImageRecord, get_group: GroupGetter) -> ImageKey:
    content = _read_sample(record.path)
    # Normalized, so that a resized copy matches. An image without boxes matches by content only.
    boxes = (record.xywh * 1000 / ((record.width, record.height) * 2)).round().astype("<i8")
    columns = boxes, record.labels.astype("<i8"), record.kinds
    annotations = b"".join(column.tobytes() for column in columns) or content
    return ImageKey(*map(_hash_bytes, (os.fsencode(get_group(record)), content, annotations)))


def hash_data_root(path: str | Path) -> str:
    """Return a digest of a dataset's location. A YAML file and its directory are one location."""
    path = Path(path).expanduser().resolve()
    location = path.parent if path.suffix.lower() in (".yaml", ".yml") else path
    return _hash_bytes(os.fsencode(location)).hex()


def _encode_keys(keys: Iterable[ImageKey]) -> str:
    return base64.b64encode(b"".join(map(b"".join, sorted(keys)))).decode()


def _decode_keys(text: str) -> frozenset[ImageKey]:
    data = base64.b64decode(text)
    digests = iter([data[i : i + _DIGEST_SIZE] for i in range(0, len(data), _DIGEST_SIZE)])
    return frozenset(ImageKey(*row) for row in zip(digests, digests, digests, strict=True))


@dataclass(frozen=True)
class SplitMembership:
    """The images of a run's splits. A checkpoint stores it as `meta["trained_on"]`.

    Attributes:
        data_root: `hash_data_root` of the dataset.
        is_holdout: Whether the run selected the validation images, as opposed to the dataset.
        current: The keys of each split, "train" and "val", when the run last started.
        removed: The keys that each split had earlier in the run and no longer has.
        is_estimate: Whether it was reconstructed from data that has changed since the run.
    """

    data_root: str
    is_holdout: bool
    current: dict[str, frozenset[ImageKey]]
    removed: dict[str, frozenset[ImageKey]] = field(default_factory=dict)
    is_estimate: bool = False

    @classmethod
    def from_records(
        cls,
        data_root: Path,
        is_holdout: bool,
        splits: dict[str, list[ImageRecord]],
        get_group: GroupGetter,
    ) -> Self:
        current = {
            name: frozenset(compute_image_key(record, get_group) for record in records)
            for name, records in splits.items()
        }
        return cls(hash_data_root(data_root), is_holdout, current)

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        try:
            current, removed = (
                {name: _decode_keys(stored[key][name]) for name in ("train", "val")}
                for key in ("current", "removed")
            )
            return cls(stored["data_root"], stored["is_holdout"], current, removed)
        except (LookupError, TypeError, ValueError):
            raise UserError("The model's `trained_on` metadata is malformed.") from None

    def to_dict(self) -> dict[str, Any]:
        return {
            "data_root": self.data_root,
            "is_holdout": self.is_holdout,
            "current": {name: _encode_keys(keys) for name, keys in self.current.items()},
            "removed": {name: _encode_keys(self.removed.get(name, ())) for name in self.current},
        }

    def get_keys(self, split: str) -> frozenset[ImageKey]:
        """Return the keys of every image that has been in `split`."""
        return self.current[split] | self.removed.get(split, frozenset())

    def inherit(self, previous: "SplitMembership") -> Self:
        """Return a copy that keeps the removed images of `previous`, in case they are restored."""
        removed = {name: previous.get_keys(name) - keys for name, keys in self.current.items()}
        return replace(self, removed=removed)

    def find_splits(
        self, records: Sequence[ImageRecord], get_group: GroupGetter
    ) -> list[str | None]:
        """Return "train" or "val" for each record, or None for an image that is new to the run.

        A new image takes the split of its group. Where both splits match, "train" wins.
        """
        stored = [(key, name) for name in ("val", "train") for key in self.get_keys(name)]
        by_identity = {(key.group, key.content): name for key, name in stored}
        by_content = {key.content: name for key, name in stored}
        by_group = {key.group: name for key, name in stored}
        annotated = {(key.group, key.annotations) for key, _ in stored}
        keys = [compute_image_key(record, get_group) for record in records]

        # Unrelated datasets share names such as frame_000001, so a name alone identifies an
        # image only if most equal names are confirmed by equal content or annotations.
        confirmations = [
            (key.group, key.content) in by_identity or (key.group, key.annotations) in annotated
            for key in keys
            if key.group in by_group
        ]
        if 2 * sum(confirmations) < len(confirmations):
            by_group = {}
        for key in keys:
            if key.content in by_content and by_group.get(key.group) != "train":
                by_group[key.group] = by_content[key.content]
        return [by_identity.get((key.group, key.content), by_group.get(key.group)) for key in keys]
