"""COCO JSON: one file, or a folder with a file per split.

Categories are matched between files by name, never by id. Image sizes are the file's own, so
scoring needs no image; the checks compare them with the images.
"""

import json
import math
import mmap
import re
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.images import image_size
from mmdet_uav.core.records import ImageRecord, Kind
from mmdet_uav.core.rows import MAX_VALUE, FileProblems, Problem, read_text
from mmdet_uav.datasets.cache import cached_split
from mmdet_uav.datasets.layout import Layout, Split, check_class_names, relabel, unique_names
from mmdet_uav.datasets.readers.folders import files_in, split_name, subfolders

# COCO has no box without a class, so an ignored region is written as a crowd box of every
# class. This key marks the copies.
REGION_KEY = "ignored_region"

_OTHER_TASKS = ("captions_", "person_keypoints_", "panoptic_", "stuff_", "image_info_")
_IMAGE_FOLDERS = ("data", "default", "img", "imgs", "jpegimages", "trainval")
_NOT_IN_PATHS = re.compile(r"[\x00\ud800-\udc7f\udd00-\udfff]")  # The rest escape non-UTF-8 bytes.
_MAX_CROWD_RATIO = 0.1  # A larger ratio of crowd boxes is reported.
_Row = tuple[list[float], int, Kind, float, str]  # box, label, kind, area, place


def find(path: Path) -> Layout | None:
    if (path / "normal_json").is_dir():  # HIT-UAV's axis-aligned copy, beside three others.
        found = _annotation_files(path / "normal_json")
    elif path.is_dir():
        found = [] if (path / "data.yaml").exists() else _annotation_files(path)
    else:
        found = [path] if path.suffix.lower() == ".json" else []
    if not found:
        return None
    named = [file for file in found if _split_of(file)]
    if "train" not in map(_split_of, named):  # CVAT's name for the tasks without a subset.
        named += [file for file in found if named and file.stem == "instances_default"]
    files = _by_split(list(dict.fromkeys(named)) or found)
    notes = [
        f"{f} was not read: its name gives no split." for f in found if f not in files.values()
    ]
    parsed = {
        name: cached_split(f"coco {file}", [file], partial(_parse, file))
        for name, file in sorted(files.items(), key=lambda item: item[0] != "train")
    }
    classes = tuple(dict.fromkeys(name for split in parsed.values() for name in split.categories))
    splits = {name: partial(_locate, parsed[name], files[name], classes) for name in files}
    return Layout("coco", "coco", path, classes, dict(splits), len(files) == 1, notes=notes)


def _split_of(file: Path) -> str | None:
    folder = file.parent.parent if file.parent.name == "annotations" else file.parent
    return split_name(file.stem) or split_name(folder.name)


def _annotation_files(root: Path) -> list[Path]:
    folders = [root, *(folder for folder in subfolders(root) if split_name(folder.name))]
    places = [place for folder in folders for place in (folder / "annotations", folder)]
    return [file for place in places for file in files_in(place, ".json") if _is_coco(file)]


def _by_split(files: list[Path]) -> dict[str, Path]:
    by_split: dict[str, Path] = {}
    for file in files:
        name = _split_of(file) or "train"
        if by_split.setdefault(name, file) != file:
            raise UserError(
                f"Both {by_split[name]} and {file} could be the {name} split. Give the path of "
                "one, or name the files train.json, val.json and test.json."
            )
    return by_split


def _is_coco(file: Path) -> bool:
    """Tell annotations from the results and settings beside them, without parsing."""
    if file.name.startswith(_OTHER_TASKS):
        return False
    if not file.stat().st_size:
        return bool(split_name(file.stem))  # to be reported
    with file.open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as text:
        return text.find(b'"images"') >= 0 or text.find(b'"annotations"') >= 0


def _load(file: Path) -> tuple[list[dict[str, Any]], ...]:
    """Return the file's images, annotations and categories."""
    try:
        data = json.loads(read_text(file))
    except json.JSONDecodeError as error:
        cause = f"not valid JSON at column {error.colno}: {error.msg}"
        raise FileProblems([Problem(str(file), error.lineno, cause)]) from None
    except RecursionError:
        raise UserError(f"{file}: the JSON is nested too deeply.") from None
    if isinstance(data, dict) and "annotation" in data:  # HIT-UAV's spelling.
        data.setdefault("annotations", data["annotation"])
    parts = []
    for key in ("images", "annotations", "categories"):
        absent: list[Any] | None = [] if key == "annotations" else None
        part = data.get(key, absent) if isinstance(data, dict) else None
        if not isinstance(part, list) or not all(isinstance(entry, dict) for entry in part):
            raise UserError(f"{file}: not COCO annotations, which have a list of objects {key!r}.")
        parts.append(part)
    return tuple(parts)


def _number(value: Any, what: str) -> float:
    """Accept a number or, as some tools write, a string that holds one."""
    try:
        if not isinstance(value, bool) and abs(number := float(value)) < MAX_VALUE:
            return number
    except (TypeError, ValueError, OverflowError):
        pass
    raise UserError(f"{what} must be a number, not {value!r:.40}")


def _whole(value: Any, what: str) -> int:
    if type(value) is int and abs(value) < MAX_VALUE:
        return value
    if not (number := _number(value, what)).is_integer():
        raise UserError(f"{what} must be a whole number, not {value!r:.40}")
    return int(number)


def _image_id(value: Any) -> int | str:
    return value if type(value) in (int, str) else _whole(value, "an image's id")


def _categories(file: Path, entries: list[dict[str, Any]], used: set[str]) -> dict[str, int]:
    ids = [_whole(entry.get("id"), f"{file}: a category's id") for entry in entries]
    names = [str(e["name"]).strip() if type(e.get("name")) in (str, int) else "" for e in entries]
    if "" in names:
        raise UserError(f"{file}: category {ids[names.index('')]} has no name.")
    # Roboflow lists the project as an unused category 0, the parent of the real ones.
    parents = {str(e.get("supercategory")) for n, e in zip(ids, entries, strict=True) if n != 0}
    pairs = [
        (number, name)
        for number, name, entry in zip(ids, names, entries, strict=True)
        if number or name not in parents or "0" in used or entry.get("supercategory") != "none"
    ]
    if not pairs:
        raise UserError(f"{file}: it lists no categories.")
    number, count = Counter(number for number, _ in pairs).most_common(1)[0]
    if count > 1:
        raise UserError(f"{file}: {count} categories have the id {number}.")
    check_class_names([name for _, name in pairs], file)
    return {name: number for number, name in sorted(pairs)}


def _parse(file: Path) -> Split:
    """Read the file alone: labels index its own categories, and paths are as it gives them."""
    images, annotations, categories = _load(file)
    used = {str(annotation.get("category_id")) for annotation in annotations}
    split = Split(categories=_categories(file, categories, used))
    labels = {number: label for label, number in enumerate(split.categories.values())}
    entries: dict[str, tuple[int | str, str, int, int]] = {}
    for index, image in enumerate(images):
        try:
            image_id, name = (
                _image_id(image.get("id")),
                image.get("file_name", image.get("filename")),
            )
            if (
                not isinstance(name, str)
                or not PurePosixPath(name).name
                or _NOT_IN_PATHS.search(name)
            ):
                raise UserError(f"it has no file_name that is a path, but {name!r:.60}")
            if str(image_id) in entries:
                raise UserError(f"an earlier image has the id {image_id!r} too")
            width, height = (_whole(image.get(key) or 0, key) for key in ("width", "height"))
            entries[str(image_id)] = image_id, name.replace("\\", "/"), width, height
        except UserError as error:
            split.problems.append(Problem(str(file), None, f"images[{index}]: {error}"))
    rows: dict[str, list[_Row]] = {key: [] for key in entries}
    has_instance_masks = _has_instance_masks(annotations, categories)
    for index, annotation in enumerate(annotations):
        place = f"annotations[{index}]"
        try:
            key = str(_image_id(annotation.get("image_id")))
            if key not in rows:
                raise UserError(f"no image has the id {key:.40}")
            row = _row(annotation, labels, place, has_instance_masks)
            is_copy = row[2] == Kind.REGION and rows[key] and rows[key][-1][:3] == row[:3]
            rows[key] += [] if is_copy else [row]
        except UserError as error:
            split.problems.append(Problem(str(file), None, f"{place}: {error}"))
    names = unique_names([PurePosixPath(entry[1]) for entry in entries.values()])
    for name, (key, (image_id, path, width, height)) in zip(names, entries.items(), strict=True):
        boxes, classes, kinds, given, places = list(zip(*rows[key], strict=True)) or [()] * 5
        xywh, areas = np.array(boxes, np.float64).reshape(-1, 4), np.array(given, np.float64)
        arrays = xywh, np.array(classes, np.int64), np.array(kinds, np.uint8)
        record = ImageRecord(name, Path(path), width, height, *arrays, image_id=image_id)
        if not np.array_equal(areas, xywh[:, 2] * xywh[:, 3]):
            record = replace(record, areas=areas)
        if min(width, height) > 0:
            split.add(record, file, places)
        else:  # `_locate` reads the size from the image.
            split.records.append(record)
    counts = Counter(row[2] for image_rows in rows.values() for row in image_rows)
    crowd_count, box_count = counts[Kind.CROWD], counts[Kind.CROWD] + counts[Kind.TARGET]
    if crowd_count > _MAX_CROWD_RATIO * box_count:
        split.warn(
            file,
            f"{crowd_count:,} of {box_count:,} boxes have `iscrowd` or `ignore` set, so they are "
            "neither learnt nor scored; set it to 0 on each single object",
        )
    return split


def _is_crowd_mask(annotation: dict[str, Any]) -> bool:
    is_run_length_encoded = isinstance(annotation.get("segmentation"), dict)
    return is_run_length_encoded and annotation.get("iscrowd") in (1, "1")


def _get_attributes(annotation: dict[str, Any]) -> dict[str, Any]:
    """Return CVAT's attributes, which FiftyOne moves to the top level of the annotation."""
    attributes = annotation if "occluded" in annotation else annotation.get("attributes")
    return attributes if isinstance(attributes, dict) else {}


def _has_instance_masks(
    annotations: list[dict[str, Any]], categories: list[dict[str, Any]]
) -> bool:
    """Whether the file sets `iscrowd` to mean a run-length encoded mask, and not a crowd.

    CVAT and supervision do. So does any file in which most annotations are such masks.
    """
    masks = list(filter(_is_crowd_mask, annotations))
    is_cvat = any("occluded" in _get_attributes(mask) for mask in masks)
    is_supervision = all(entry.get("supercategory") == "common-objects" for entry in categories)
    return is_cvat or is_supervision or 2 * len(masks) > len(annotations)


def _rotate_box(box: list[float], degrees: float) -> list[float]:
    """Return the axis-aligned x, y, w, h that enclose `box` rotated about its center."""
    x, y, width, height = box
    cos, sin = (round(abs(f(math.radians(degrees))), 12) for f in (math.cos, math.sin))
    new_width, new_height = width * cos + height * sin, width * sin + height * cos
    return [x + (width - new_width) / 2, y + (height - new_height) / 2, new_width, new_height]


def _row(
    annotation: dict[str, Any], labels: dict[int, int], place: str, has_instance_masks: bool
) -> _Row:
    box, area = annotation.get("bbox"), annotation.get("area")
    if not isinstance(box, list) or len(box) != 4:
        raise UserError(f"bbox must be [x, y, width, height], not {box!r:.60}")
    box = [_number(value, "each value of bbox") for value in box]
    area = box[2] * box[3] if area is None else _number(area, "area")
    # CVAT keeps the attribute on a rotated ellipse, whose mask and bbox are rotated already.
    rotation = _get_attributes(annotation).get("rotation")
    if rotation and not annotation.get("segmentation"):
        box = _rotate_box(box, _number(rotation, "attributes.rotation"))
    category = _whole(annotation.get("category_id"), "category_id")
    if category not in labels:
        raise UserError(f"no category has the id {category}")
    if annotation.get(REGION_KEY):
        return box, -1, Kind.REGION, area, place
    is_instance = has_instance_masks and _is_crowd_mask(annotation)
    flag = (not is_instance and annotation.get("iscrowd")) or annotation.get("ignore")
    is_crowd = flag is True or (flag and _whole(flag, "iscrowd or ignore"))
    return box, labels[category], Kind.CROWD if is_crowd else Kind.TARGET, area, place


def _locate(parsed: Split, file: Path, classes: tuple[str, ...]) -> Split:
    """Give the parsed records their real paths, and labels that index `classes`."""
    split = Split(problems=list(parsed.problems), categories=parsed.categories)
    records = parsed.records
    if tuple(parsed.categories) != classes:
        records = relabel(records, tuple(parsed.categories), classes)
    folder, is_flat = _image_folder(file, [record.path for record in records])
    for record in records:
        record = replace(record, path=folder / (record.path.name if is_flat else record.path))
        if min(record.width, record.height) > 0:
            split.records.append(record)
            continue
        with split.collecting():
            width, height = image_size(record.path)
            record = replace(record, width=width, height=height, kinds=record.kinds.copy())
            split.add(record, file, [f"image {record.image_id}"] * len(record.kinds))
    return split


def _image_folder(file: Path, paths: list[Path]) -> tuple[Path, bool]:
    """Return where the images are, and whether the folders in their names must be left off."""
    is_apart = file.parent.name.lower().startswith(("ann", "label", "json"))
    bases = file.parents[: 2 if is_apart else 1]
    holders = [place for base in bases for place in (base, base / "images")]
    nearby = [folder for holder in holders for folder in subfolders(holder)]
    # Splits may reuse file names, so this split's own folders come first, and another's never.
    own = [
        f for f in nearby if f.name == file.stem or split_name(f.name) == (_split_of(file) or "")
    ]
    own.sort(key=lambda folder: not file.stem.endswith(folder.name))
    shared = [folder for folder in nearby if folder.name.lower() in _IMAGE_FOLDERS]
    folders = [place for folder in own for place in (folder, folder / "images")]
    folders += [*holders, *shared, file.parent.parent / "images"]
    # CVAT and SAHI name the folder after the subset or the file.
    unnamed = [folder for folder in nearby if not split_name(folder.name)]
    folders = [f for f in unnamed if file.stem == f"instances_{f.name}"] + folders
    folders += [f for f in unnamed if f.name.replace("_images_", "_") == file.stem]
    sample = paths[:: len(paths) // 20 + 1]
    options = [(folder, False) for folder in folders]
    if len({path.name for path in paths}) == len(paths):  # written on another machine, say
        options += [(folder, True) for folder in folders]
    return max(
        options, key=lambda o: sum((o[0] / (p.name if o[1] else p)).is_file() for p in sample)
    )
