"""Resolves the paths in a YOLO dataset's YAML file and image lists."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_config_path

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.images import is_image_name
from mmdet_uav.core.rows import read_text
from mmdet_uav.datasets.readers.folders import images_in, split_name


def _parse_path(text: str) -> Path:
    return Path(os.path.expanduser(text.replace("\\", "/")))  # noqa: PTH111 (it never raises)


def _normalize_path(path: Path) -> Path:
    return Path(os.path.normpath(path.absolute()))


def _list_dataset_directories(yaml_directory: Path) -> list[Path]:
    """Return Ultralytics' `datasets_dir` setting, if it has one, and that setting's defaults."""
    directories = [base / "datasets" for base in (Path(), yaml_directory, yaml_directory.parent)]
    config_directory = os.environ.get("YOLO_CONFIG_DIR") or user_config_path(roaming=True)
    with suppress(OSError, ValueError, LookupError, TypeError):
        settings = json.loads(Path(config_directory, "Ultralytics", "settings.json").read_bytes())
        directories.insert(0, Path(settings["datasets_dir"]))
    return directories


def resolve_root(file: Path, path: str, entries: Sequence[str], notes: list[str]) -> Path:
    """Return the directory that the `path` key of the YAML `file` names.

    As in Ultralytics, a relative `path` starts at the working directory, or else at the datasets
    directory. It may also start at the file's directory, as "." and ".." preferably do.

    Args:
        file: The YAML file.
        path: The value of its `path` key.
        entries: The paths of its splits. A directory that contains one is preferred.
        notes: Receives a sentence if the dataset has moved, or `path` fits two directories.

    Raises:
        UserError: `path` does not exist.
    """
    written, directory = _parse_path(path), file.parent
    bases = [Path(), directory] if set(written.parts) - {".."} else [directory, Path()]
    bases += _list_dataset_directories(directory)
    stated = dict.fromkeys(_normalize_path(base / written) for base in bases)
    # Only a directory with the same name is evidently the same dataset after a move.
    moved = [root for root in (directory / written.name, directory) if root.name == written.name]
    existing = [root for root in dict.fromkeys([*stated, *moved]) if root.is_dir()]
    if not existing:
        if all(_parse_path(entry).is_absolute() for entry in entries):
            return directory
        raise UserError(
            f"{file}: `path` is {path}, which does not exist. Correct it, or remove that line if "
            f"the dataset is in {directory}."
        )
    roots = [r for r in existing if any((r / _parse_path(entry)).exists() for entry in entries)]
    root = (roots or existing)[0]
    if root not in stated or (roots[1:] and written.name):
        notes.append(f"{file}: `path` is {path}, which is read as {root}.")
    return root


def resolve_entry(entry: str, root: Path, is_roboflow: bool, notes: list[str]) -> Path | None:
    """Return the existing path that a split's `entry` names under `root`, or None.

    Leading directories that do not exist here are dropped, which adds a sentence to `notes`
    unless they are only "..": Roboflow writes `../train/images` for `root / "train/images"`.
    """
    written, name = _parse_path(entry), split_name(entry)
    parts = [part for part in written.parts if part not in ("..", written.anchor)]
    suffixes = [Path(*parts[start:]) for start in range(len(parts))]
    moved = [root / s for s in suffixes if not name or split_name(s.as_posix()) == name]
    candidates = [*moved, root / written] if is_roboflow else [root / written, *moved]
    path = next((candidate for candidate in candidates if candidate.exists()), None)
    if path and path not in (root / written, root.joinpath(*parts)):
        notes.append(f"{entry} is read as {path}.")
    return path and _normalize_path(path)


def list_entry_images(entry: Path) -> list[Path]:
    """Return the images of a directory, of a text file that lists them, or the image `entry`."""
    if entry.is_dir():
        return images_in(entry, recursive=True)
    if is_image_name(entry.name):
        return [entry]
    paths = [_parse_path(line) for line in map(str.strip, read_text(entry).split("\n")) if line]
    sample = paths[:: len(paths) // 20 + 1]
    # Ultralytics starts at the working directory. CVAT prefixes a directory that does not exist.
    depth = min((len(path.parts) for path in paths), default=1)
    options = [(entry.parent, 0), (Path(), 0), *((entry.parent, n) for n in range(1, depth))]
    base, skip = max(
        options, key=lambda o: sum(o[0].joinpath(*path.parts[o[1] :]).is_file() for path in sample)
    )
    return [_normalize_path(base.joinpath(*path.parts[skip:])) for path in paths]
