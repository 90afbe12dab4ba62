"""Write a data set as COCO or YOLO, with copies of its images.

A second run replaces the files that the first wrote, and stops if one of them has been edited.
"""

import json
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from mmdet_uav.core.console import progress_bar
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.records import ImageRecord, Kind
from mmdet_uav.datasets.cache import digest
from mmdet_uav.datasets.readers.coco import REGION_KEY
from mmdet_uav.datasets.source import DataSource
from mmdet_uav.utils.outputs import OutputDirectory

# What each format can hold.
KEPT_KINDS = {"coco": (Kind.TARGET, Kind.CROWD, Kind.REGION), "yolo": (Kind.TARGET,)}

_Splits = dict[str, list[ImageRecord]]


def write_converted(source: DataSource, splits: _Splits, to: str, out: Path) -> None:
    """Write these splits of `source` into `out`: new, empty, or from the same conversion."""
    outputs, group = OutputDirectory(out), _get_group(source.root.resolve(), to)
    _migrate_manifest(outputs)
    if not outputs.get_names({group}) and not outputs.is_empty():
        raise UserError(f"{out} holds other files than this conversion's. Choose an empty folder.")
    outputs.require_replaceable(outputs.get_names({group}))
    folders = {record.path.parent for records in splits.values() for record in records}
    if source.format == "yolo" and any(out.resolve().is_relative_to(f.resolve()) for f in folders):
        raise UserError(f"{out} is among the images, which would double them. Choose another.")
    with outputs.create_group(group) as scratch:
        texts = _coco_files(source, splits) if to == "coco" else _yolo_files(source, splits)
        for path, text in texts:
            _made(scratch / path).write_text(text, encoding="utf-8")
        images = [(split, record) for split, records in splits.items() for record in records]
        with progress_bar() as bar:
            for split, record in bar.track(images, description="Copying images"):
                shutil.copyfile(record.path, _made(scratch / "images" / split / _file_name(record)))


def _file_name(record: ImageRecord) -> str:
    return record.name + record.path.suffix


def _made(file: Path) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    return file


def _coco_files(source: DataSource, splits: _Splits) -> Iterator[tuple[str, str]]:
    for split, records in splits.items():
        yield f"annotations/instances_{split}.json", json.dumps(coco_dict(source, records))


def coco_dict(source: DataSource, records: list[ImageRecord]) -> dict[str, Any]:
    """Return one split's records as the contents of a COCO file."""
    image_ids, category_ids = source.coco_ids(records)
    images: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    for image_id, record in zip(image_ids, records, strict=True):
        size = {"width": record.width, "height": record.height}
        images.append({"id": image_id, "file_name": _file_name(record), **size})
        for entry in _coco_annotations(record, category_ids):
            annotations.append({"id": len(annotations) + 1, "image_id": image_id, **entry})
    names = zip(category_ids, source.classes, strict=True)
    categories = [{"id": number, "name": name} for number, name in names]
    return {"info": {}, "images": images, "annotations": annotations, "categories": categories}


def _coco_annotations(record: ImageRecord, category_ids: list[int]) -> Iterator[dict[str, Any]]:
    areas = record.xywh[:, 2:].prod(axis=1) if record.areas is None else record.areas
    columns = record.xywh.tolist(), areas.tolist(), record.labels.tolist(), record.kinds.tolist()
    for box, area, label, kind in zip(*columns, strict=True):
        entry = {"bbox": box, "area": area, "iscrowd": int(kind != Kind.TARGET)}
        if kind == Kind.REGION:
            yield from ({"category_id": i, **entry, REGION_KEY: True} for i in category_ids)
        elif kind in KEPT_KINDS["coco"]:
            yield {"category_id": category_ids[label], **entry}


def _yolo_files(source: DataSource, splits: _Splits) -> Iterator[tuple[str, str]]:
    settings: dict[str, Any] = {}
    for split, records in splits.items():
        key = {"test-dev": "test", "trainval": "train"}.get(split, split)  # YOLO knows only three.
        settings[split if key in splits else key] = f"images/{split}"
        for record in records:
            xyxy, labels = record.boxes(Kind.TARGET)
            near, far = np.hsplit((xyxy / ((record.width, record.height) * 2)).clip(0, 1), 2)
            rows = np.column_stack([labels, (near + far) / 2, far - near]).tolist()
            text = "".join("{:.0f} {:.9f} {:.9f} {:.9f} {:.9f}\n".format(*row) for row in rows)
            yield f"labels/{split}/{record.name}.txt", text
    settings["names"] = dict(enumerate(source.classes))
    yield "data.yaml", yaml.safe_dump(settings, sort_keys=False, allow_unicode=True)


def _migrate_manifest(outputs: OutputDirectory) -> None:
    """Adopt the unedited files in a manifest of release 0.1.0.dev0, and delete that manifest."""
    path = outputs.path / ".converted.json"
    with suppress(OSError, ValueError, LookupError, TypeError):
        manifest, names = json.loads(path.read_bytes()), []
        for name, signature in manifest["files"]:
            with suppress(FileNotFoundError):
                stat = (outputs.path / name).lstat()
                names += [name] * (signature == f"{stat.st_size}:{stat.st_mtime_ns}")
        outputs.adopt(names, _get_group(manifest["job"]["source"], manifest["job"]["format"]))
        path.unlink()


def _get_group(source_root: str | Path, to: str) -> str:
    return f"convert/{to}/{digest(source_root)}"
