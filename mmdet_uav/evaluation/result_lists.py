"""Read a COCO result list, and work out which images and classes its ids stand for."""

import json
import posixpath
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.records import ImageRecord, Predictions
from mmdet_uav.core.rows import MAX_VALUE, read_text
from mmdet_uav.datasets.source import DataSource
from mmdet_uav.evaluation.result_files import Results, index_by_name, split_by_image
from mmdet_uav.evaluation.writers import best_first

ENTRY = '{"image_id": 1, "category_id": 1, "bbox": [x, y, w, h], "score": 0.9}'


def read_list(
    file: Path, source: DataSource, records: Sequence[ImageRecord], category_ids: str | None = None
) -> Results:
    """Read the detections in `file`, each image's best first.

    Args:
        category_ids: "data" if they are the data's own; "0" or "1" if they count the classes
            from that number. By default the data's own, or else the only reading that fits a
            list that calls images by name, as YOLO tools do.

    Raises:
        UserError: An entry is malformed, or its ids fit the data in no way or in two.
    """
    keys, values = _parse(file)
    results = Results([])
    image, by_name = _find_images(file, keys, source, records, results)
    ids, inverse = np.unique(values[:, 5].astype(np.int64), return_inverse=True)
    labels = _find_labels(file, ids.tolist(), source, records, category_ids, by_name, results)
    found = Predictions(values[:, :4], values[:, 4], np.array(labels, np.int64)[inverse])
    results.predictions = list(map(best_first, split_by_image(found, image, len(records))))
    return results


def _parse(file: Path) -> tuple[list[tuple[int | str, str]], np.ndarray]:
    """Return each entry's image id and file name (or ''); and (N, 6) box, score, category."""
    try:
        entries = json.loads(read_text(file))
    except json.JSONDecodeError as error:
        cause = f"not valid JSON at column {error.colno}: {error.msg}"
        if file.suffix.lower() != ".json":
            cause = "not a COCO result list; for text results, give the folder that holds them"
        elif not error.doc.strip():
            cause = "the file is empty; a list with no detections is []"
        raise UserError(f"{file}:{error.lineno}: {cause}") from None
    except RecursionError:
        entries = None
    if not isinstance(entries, list):
        raise UserError(f"{file} is not a COCO result list, which looks like [{ENTRY}, ...].")
    keys, values = [], np.full((len(entries), 6), np.nan)
    for number, entry in enumerate(entries):
        try:
            image_id, name, box = entry["image_id"], entry.get("file_name") or "", entry["bbox"]
            if type(image_id) is float and image_id.is_integer():  # As a data frame writes it.
                image_id = int(image_id)
            if type(image_id) not in (int, str) or type(name) is not str or type(box) is not list:
                break
            values[number] = *box, entry["score"], entry["category_id"]
        except (KeyError, TypeError, ValueError, OverflowError):
            break
        keys.append((image_id, name))
    valid = (np.abs(values) < MAX_VALUE).all(axis=1) & (values[:, 5] == values[:, 5].round())
    if not valid.all():
        number = int(np.argmin(valid))
        shown = json.dumps(entries[number])[:200]
        raise UserError(f"{file}: entry {number + 1} is {shown}; it should be like {ENTRY}.")
    return keys, values


def _find_images(
    file: Path,
    keys: list[tuple[int | str, str]],
    source: DataSource,
    records: Sequence[ImageRecord],
    results: Results,
) -> tuple[np.ndarray, bool]:
    """Return each entry's record, or -1; and whether the list calls images by name."""
    ids = {str(image_id): i for i, image_id in enumerate(source.coco_ids(records)[0])}
    names = index_by_name(records)
    # YOLO tools write the stem "0007" as the number 7.
    numbers = [(str(int(name)), i) for name, i in names.items() if name.isdecimal()]
    if len(dict(numbers)) == len(numbers):
        names |= dict(numbers)

    distinct = list(dict.fromkeys(keys))
    by_id = [ids.get(str(image_id), -1) for image_id, _ in distinct]
    by_name = [
        names.get(posixpath.splitext(name)[0] if name else str(image_id), -1)
        for image_id, name in distinct
    ]
    has_names = any(name for _, name in distinct)
    use_names = has_names or -1 in by_id
    if not use_names and source.format != "coco" and by_id:
        if -1 not in by_name and by_name != by_id:
            raise UserError(
                f"The image ids in {file} could be file names, or the ids that `data convert` "
                'gives. Add "file_name" to its entries, or pass the COCO file as --data.'
            )
        if by_name != by_id:
            results.warnings.append("Image ids were read as those that `data convert` gives.")

    chosen = by_name if use_names else by_id
    unknown = [repr(key[1] or key[0]) for key, i in zip(distinct, chosen, strict=True) if i < 0]
    # Numbers that only partly fit are more likely another numbering than images to spare.
    if unknown and (max(chosen) < 0 or not (has_names or isinstance(distinct[0][0], str))):
        some_ids_fit = max(by_id) >= 0 and not has_names
        example = repr(distinct[by_id.index(-1)][0]) if some_ids_fit else unknown[0]
        raise UserError(
            f"{file} has the image {example}, which is not among the {len(records):,} to score, "
            f"such as {records[0].image_id!r} ({records[0].name}). Is it for another --split?"
        )
    results.warn(unknown, "Not scored, because the split has no such image")
    lookup = dict(zip(distinct, chosen, strict=True))
    return np.array([lookup[key] for key in keys], np.int64), use_names


def _find_labels(
    file: Path,
    ids: list[int],
    source: DataSource,
    records: Sequence[ImageRecord],
    choice: str | None,
    by_name: bool,
    results: Results,
) -> list[int]:
    """Return the label of each category id; -1 for a class that was not picked."""
    classes = source.all_classes
    own = dict(enumerate(classes, 1))
    if categories := source.origin(records).categories:
        own = {number: name for name, number in categories.items()}
    own |= dict(zip(source.coco_ids(records)[1], source.classes, strict=True))
    readings = {"data": own, "0": dict(enumerate(classes)), "1": dict(enumerate(classes, 1))}
    if choice is not None and choice not in readings:
        raise UserError(f"Category ids are one of {', '.join(readings)}, not {choice!r}.")
    tried = [choice] if choice else ["data", "0" if 0 in ids else "1"] if by_name else ["data"]
    fits = {tuple(readings[t][i] for i in ids) for t in tried if readings[t].keys() >= set(ids)}
    if len(fits) != 1:
        known = readings[tried[0]]
        fault = "could be read in two ways" if fits else "do not fit the data"
        raise UserError(
            f"The category ids in {file}, {_listed(ids)}, {fault}. Expected were "
            f"{_listed([f'{i} {name}' for i, name in known.items()])}. Say what they are with "
            "--category-ids: `data` for the data's own, `0` or `1` if they count from there."
        )
    (names,) = fits
    if ids and not choice and (by_name or source.format != "coco"):
        pairs = _listed([f"{i} {name}" for i, name in zip(ids, names, strict=True)])
        results.warnings.append(f"Category ids were read as {pairs}; --category-ids changes that.")
    labels = {name: label for label, name in enumerate(source.classes)}
    return [labels.get(name, -1) for name in names]


def _listed(items: Sequence[object]) -> str:
    return ", ".join(map(str, items if len(items) < 6 else [*items[:3], "...", items[-1]]))
