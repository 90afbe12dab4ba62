"""YOLO text: a `data.yaml`, or a folder of images and labels with a list of class names.

An image with no label file is a background.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np
import yaml

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.images import image_size
from mmdet_uav.core.records import ImageRecord, Kind
from mmdet_uav.core.rows import FileProblems, Problem, read_ragged_rows, read_text
from mmdet_uav.datasets.cache import cached_split
from mmdet_uav.datasets.layout import Layout, Split, check_class_names, unique_names
from mmdet_uav.datasets.readers.folders import files_in, images_in, split_name, subfolders
from mmdet_uav.datasets.readers.yolo_paths import list_entry_images, resolve_entry, resolve_root
from mmdet_uav.datasets.readers.yolo_rows import convert_rows, find_row_types

_SPLIT_KEYS = ("train", "val", "valid", "validation", "test")
_NAME_FILE = "classes.txt"
_NAME_SUFFIXES = (".names", ".labels")  # Darknet's list of names, and Roboflow's copy of it.
_MAX_CLASS_COUNT = 100_000


def find(path: Path) -> Layout | None:
    if path.is_dir():
        file = _yaml_in(path)
    elif path.suffix.lower() in (".yaml", ".yml"):
        file = path
    else:
        return None
    return _from_yaml(file) if file else _from_folders(path)


def _yaml_in(folder: Path) -> Path | None:
    if (folder / "data.yaml").is_file():
        return folder / "data.yaml"
    files = [file for file in files_in(folder, ".yaml", ".yml") if _is_dataset(_settings(file))]
    if len(files) > 1:
        raise UserError(f"Both {files[0]} and {files[1]} describe a data set. Give one's path.")
    return files[0] if files else None


def _is_dataset(settings: dict[str, Any]) -> bool:
    """A model's YAML file has `nc` too, but no splits."""
    return "names" in settings or ("nc" in settings and any(map(settings.get, _SPLIT_KEYS)))


def _settings(file: Path) -> dict[str, Any]:
    """Load with every value as text, so that classes called `no` or `007` keep their names."""
    try:
        settings = yaml.load(read_text(file), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = f"not valid YAML: {getattr(error, 'problem', None) or error}"
        raise FileProblems([Problem(str(file), mark and mark.line + 1, cause)]) from None
    entries = settings.items() if isinstance(settings, dict) else ()
    # CVAT names the keys after a project's subsets: `Train`, `Validation`.
    return {key.lower(): value for key, value in entries if value not in ("", "null", "~", [])}


def _class_names(file: Path, settings: dict[str, Any]) -> tuple[str, ...]:
    names, class_count = settings.get("names"), _parse_class_count(file, settings)
    if names is None and class_count:
        names = [f"class_{index}" for index in range(class_count)]  # As Ultralytics names them.
    if isinstance(names, dict):
        names = [names.get(str(number)) for number in range(len(names))]
    if not names or not isinstance(names, list) or not all(n and isinstance(n, str) for n in names):
        raise UserError(f"{file}: the class `names` must be a list, or be numbered 0, 1, 2, ...")
    if class_count not in (None, len(names)):
        raise UserError(f"{file}: `nc` is not {len(names)}, the number of `names`.")
    return check_class_names(names, file)


def _parse_class_count(file: Path, settings: dict[str, Any]) -> int | None:
    if "nc" not in settings:
        return None
    with suppress(TypeError, ValueError):
        if (count := float(settings["nc"])).is_integer() and 0 < count <= _MAX_CLASS_COUNT:
            return int(count)
    raise UserError(
        f"{file}: `nc` must be a whole number from 1 to {_MAX_CLASS_COUNT:,}, "
        f"not {settings['nc']!r:.40}."
    )


def _from_yaml(file: Path) -> Layout:
    settings = _settings(file)
    classes = _class_names(file, settings)
    by_key = {key: settings[key] for key in _SPLIT_KEYS if key in settings}
    by_key = {key: value if isinstance(value, list) else [value] for key, value in by_key.items()}
    if not by_key:  # supervision writes only the names.
        if layout := _from_folders(file.parent, classes):
            return layout
        raise UserError(f"{file}: it names no `train` or `val` images.")
    all_entries = [entry for entries in by_key.values() for entry in entries]
    if not all(isinstance(entry, str) for entry in (*all_entries, settings.get("path", ""))):
        raise UserError(f"{file}: `path` must be a path, and each split a path or a list of them.")
    splits: dict[str, Callable[[], Split]] = {}
    notes: list[str] = []
    root = (
        resolve_root(file, settings["path"], all_entries, notes)
        if "path" in settings
        else file.parent
    )
    for key, entries in by_key.items():
        paths = [resolve_entry(entry, root, "roboflow" in settings, notes) for entry in entries]
        name = split_name(key) or key
        if None not in paths:
            existing = list(filter(None, paths))
            splits[name] = partial(_open_split, existing, len(classes), "kpt_shape" in settings)
            continue
        cause = f"`{key}` names {entries[paths.index(None)]}, which does not exist in {root}"
        if name == "test":  # Exports name one whether or not they have it.
            notes.append(f"{file}: {cause}.")
        else:
            problem = Problem(str(file), None, f"{cause}; correct or remove that line")
            splits[name] = partial(Split, problems=[problem])
    if not splits:
        raise UserError(f"{file}: it names no `train` or `val` images.")
    return Layout("yolo", "coco", file, classes, splits, len(splits) == 1, notes=notes)


def _from_folders(root: Path, classes: tuple[str, ...] = ()) -> Layout | None:
    named = [(split_name(folder.name), folder) for folder in subfolders(root / "images")]
    named += [(split_name(folder.name), _images_of(folder)) for folder in subfolders(root)]
    folders: dict[str, list[Path]] = {}
    for name, folder in named:
        if name and (subfolders(folder) or images_in(folder)):
            folders.setdefault(name, []).append(folder)
    folders = folders or {split_name(root.name) or "train": [_images_of(root)]}
    first = next(iter(folders.values()))[0]
    labels = _label_folder(first)
    if not (labels != first or (files_in(first, ".txt") and images_in(first))):
        return None
    classes = classes or _find_class_names(root, labels)
    if len(folders) == 1 and "train" in (lists := _darknet_lists(root)):
        folders = lists
    readers = {name: partial(_open_split, folders[name], len(classes), False) for name in folders}
    return Layout("yolo", "coco", root, classes, dict(readers), is_one_split=len(folders) == 1)


def _darknet_lists(root: Path) -> dict[str, list[Path]]:
    """`train.txt`, `test.txt` and the like, where they list images and are not one's labels."""
    files = (file for file in files_in(root, ".txt") if file.stem.lower() in _SPLIT_KEYS)
    lists = [f for f in files if any(path.is_file() for path in list_entry_images(f))]
    return {str(split_name(file.stem)): [file] for file in lists}


def _images_of(folder: Path) -> Path:
    if (folder / "images").is_dir():
        return folder / "images"
    return folder / "data" if (folder / "images.txt").is_file() else folder  # FiftyOne's YOLOv4.


def _find_class_names(root: Path, labels: Path) -> tuple[str, ...]:
    above = root.parents[: 2 if root.parent.name == "images" else 1]
    for folder in (root, labels, root / "labels", *above):
        own = folder / _NAME_FILE
        files = [own] if own.is_file() else files_in(folder, *_NAME_SUFFIXES)
        if files[1:]:
            raise UserError(f"Both {files[0]} and {files[1]} could name the classes. Move one.")
        for file in files:
            names = [name for line in read_text(file).split("\n") if (name := line.strip())]
            if not names:
                raise UserError(f"{file}: the file is empty; write one class name on each line.")
            return check_class_names(names, file)
        if (file := folder / "data.yaml").is_file():
            return _class_names(file, _settings(file))
    raise UserError(
        f"{root} looks like YOLO data, but nothing names its classes. Add a data.yaml, or a "
        "classes.txt with one name a line."
    )


def _label_folder(folder: Path) -> Path:
    """The last `images` in the path becomes `labels`; without that, labels lie by the images."""
    for above in (folder, *folder.parents):
        if above.name == "images":
            labels = above.with_name("labels")
            return labels / folder.relative_to(above) if labels.is_dir() else folder
    return folder


def _open_split(places: list[Path], class_count: int, has_keypoints: bool) -> Split:
    images = list(dict.fromkeys(image for place in places for image in list_entry_images(place)))
    parents = [image.parent for image in images]
    folders = {parent: _label_folder(parent) for parent in dict.fromkeys(parents)}
    present = {
        (parent, file.stem): file
        for parent, folder in folders.items()
        for file in files_in(folder, ".txt")
        if file.name != _NAME_FILE
    }

    def read() -> Split:
        split = Split()
        keys = [(parent, image.stem) for parent, image in zip(parents, images, strict=True)]
        top = os.path.commonpath(list(folders)) if folders else ""
        names = unique_names([PurePosixPath(i.relative_to(top).as_posix()) for i in images])
        tables: dict[Path | None, tuple[list[list[float]], list[int]]] = {None: ([], [])}
        for label_file in filter(None, map(present.get, dict.fromkeys(keys))):
            with split.collecting():
                rows, lines = read_ragged_rows(label_file)
                tables[label_file] = [row[:5] for row in rows] if has_keypoints else rows, lines
        row_types = find_row_types(row for rows, _ in tables.values() for row in rows)
        for image_id, (name, image, key) in enumerate(zip(names, images, keys, strict=True), 1):
            with split.collecting():
                size, file = image_size(image), present.get(key)
                if file not in tables:  # Its problems are recorded already.
                    continue
                rows, lines = tables[file]
                labels, boxes = convert_rows(rows, lines, file or image, class_count, row_types)
                arrays = boxes * (size * 2), labels, np.full(len(rows), Kind.TARGET, np.uint8)
                record = ImageRecord(name, image, *size, *arrays, image_id=image_id)
                split.add(record, file or image, lines)
        if bare := [image for image, key in zip(images, keys, strict=True) if key not in present]:
            others = f" and {len(bare) - 1:,} more" if bare[1:] else ""
            split.warn(bare[0], f"no label file for this image{others}; taken as background")
        if all(map(Path.is_dir, places)):  # A list may well name only some of a folder's images.
            for key in sorted(present.keys() - set(keys)):
                split.warn(present[key], "left out: its image is missing")
        return split

    key = f"yolo {places} {class_count} {has_keypoints}"
    return cached_split(key, [*images, *present.values()], read)
