"""`mmdet-uav export`."""

import os
import shutil
from collections.abc import Sequence
from dataclasses import replace
from numbers import Real
from pathlib import Path
from typing import Any

import numpy as np

from mmdet_uav.analysis.cost import model_cost
from mmdet_uav.core.console import console, say, table
from mmdet_uav.core.errors import UserError, require_range
from mmdet_uav.core.files import sync_file
from mmdet_uav.core.images import read_image
from mmdet_uav.core.postprocess import Boxes, select_boxes, suppress_duplicates, to_source
from mmdet_uav.core.records import ImageRecord
from mmdet_uav.core.resize import MAX_SIZE, MIN_SIZE, STRIDE, fit_image
from mmdet_uav.datasets.source import DataSource, open_data
from mmdet_uav.datasets.tiles import split_into_tiles
from mmdet_uav.inference.agreement import gap, matched_share, probe_image
from mmdet_uav.inference.detector import MAX_DET, Detector
from mmdet_uav.inference.fold import Network
from mmdet_uav.inference.graph import unwrap, wrap
from mmdet_uav.inference.libraries import openvino_core, require, select_export_runtime
from mmdet_uav.inference.loading import IR_NAME, LIBRARIES, exported_file, open_runtime
from mmdet_uav.inference.network import TorchRuntime, load_model, trace
from mmdet_uav.inference.quantize import quantize_onnx, quantize_openvino
from mmdet_uav.inference.runtimes import OpenVinoRuntime, run_standalone
from mmdet_uav.inference.scoring import score_detector
from mmdet_uav.utils.outputs import OutputDirectory

MIN_MATCHED = 0.9  # Rounding can tip a few boxes over a threshold, and NMS passes that on.


def export(
    model: str | Path,
    out: str | Path,
    *,
    format: str | None = None,
    int8: bool = False,
    data: str | Path | None = None,
    image: str | Path | None = None,
    size: int | None = None,
    conf: float | None = None,
    max_det: int | None = None,
) -> dict[str, Any]:
    """Write a self-contained model, once it has been shown to give PyTorch's answers.

    The keywords are the command's flags.

    Returns:
        `path`, `format`, and the largest differences from PyTorch, `box_error` in input pixels
        and `score_error`. With `int8`, also `float` and `int8`: the scores before and after.
    """
    format, path = _destination(Path(out).expanduser(), format)
    require_range("size", size, MIN_SIZE, MAX_SIZE)
    require_range("conf", conf, 0, 1, Real)
    require_range("max_det", max_det, 1, MAX_DET)
    if exported_file(model):
        raise UserError(f"{model} is exported already. Give its checkpoint.")
    if int8 and data is None:
        raise UserError("--int8 needs --data, to calibrate on and to score with.")
    runtime = select_export_runtime(format, int8)
    _require_replaceable(path)
    built, card = load_model(model)
    conf = card.confidence_threshold if conf is None else conf
    size, rule = size or card.input_size, replace(card.rule, max_det=max_det or card.rule.max_det)
    if size > card.max_graph_size:
        raise UserError(f"Global attention limits an export to a --size of {card.max_graph_size}.")
    classes, trained_on = (card.classes, card.trained_on) if int8 else (None, None)
    source = open_data(data, classes, trained_on) if data is not None else None
    if image is None and source:
        image = next((record.path for record in source.scored()), None)
    if int8 and source and not source.split("train"):
        raise UserError(f"{data} has no training images to calibrate on.")
    sample = probe_image(size) if image is None else read_image(Path(image).expanduser())
    network = trace(built, model)
    cost = model_cost(built, size + -size % STRIDE)
    card = replace(card, input_size=size, rule=rule, cost=cost)

    with OutputDirectory(path.parent).stage() as scratch:
        draft = _write(wrap(network, card, conf), Path(scratch, "float", path.name))
        # The file may find nothing at its own threshold. This twin has none, and moves no box.
        eager = replace(card, rule=replace(rule, max_det=20, vote_iou=None))
        twin = _write(wrap(network, eager, 0), Path(scratch, "twin", path.name))
        report = _compare(draft, twin, runtime, TorchRuntime(Network(built), card), sample, conf)
        say(
            f"On {image or 'a generated scene'}, the export is within {report['box_error']:.2g} "
            f"pixels and {report['score_error']:.2g} in score of PyTorch."
        )
        if int8 and source:
            card, train = replace(card, int8=True), source.split("train")
            if card.tile_size:
                train = split_into_tiles(train, card.tile_size, size)
            if format == "onnx":
                network = quantize_onnx(network, card, train)
            small = Path(scratch, "int8", path.name)
            before, draft = draft, _write(wrap(network, card, conf), small, train)
            report |= _score_int8(before, draft, format, source)
        files = sorted(draft.parent.iterdir())
        for file in files:
            sync_file(file)
        for file in files:
            file.replace(path.with_name(file.name))
    say(f"Wrote {path}")
    return {"path": str(path), "format": format, **report}


def _destination(out: Path, format: str | None) -> tuple[str, Path]:
    suffix = out.suffix.lower()
    format = format or ("openvino" if suffix == ".xml" else "onnx")
    if format not in LIBRARIES:
        raise UserError(f"format must be onnx or openvino, not {format!r}.")
    if suffix == {"onnx": ".onnx", "openvino": ".xml"}[format] and not out.is_dir():
        return format, out
    if format == "onnx" or suffix == ".onnx" or out.is_file():
        raise UserError(f"--out takes a .onnx file, or for OpenVINO a .xml or a folder; not {out}.")
    if any(out.glob("*.pth")):
        raise UserError(f"{out} is a run's folder. Export to a folder or a .xml file inside it.")
    return format, out / IR_NAME


def _require_replaceable(path: Path) -> None:
    """An export's own metadata marks it as ours, so it needs no manifest beside it."""
    is_onnx = path.suffix.lower() == ".onnx"
    paths = [path] if is_onnx else [path, path.with_suffix(".bin")]
    if existing := [file for file in paths if os.path.lexists(file)]:
        try:
            _ = unwrap(path.read_bytes(), path) if is_onnx else OpenVinoRuntime(path)
        except Exception as error:  # Whatever cannot be opened is not known to be ours.
            raise UserError(
                f"{existing[0]} is not an earlier export, so the model was not written there. "
                "Move it, or choose another --out."
            ) from error


def _write(graph: bytes, path: Path, calibration: Sequence[ImageRecord] = ()) -> Path:
    """Save in the suffix's format. With `calibration`, an OpenVINO model is quantised first."""
    path.parent.mkdir()
    if path.suffix.lower() == ".onnx":
        path.write_bytes(graph)
        return path
    model = openvino_core().read_model(graph)
    model = quantize_openvino(model, calibration) if calibration else model
    try:
        require("openvino").save_model(model, path, compress_to_fp16=False)
        openvino_core().read_model(path)  # `save_model` does not notice every failed write.
    except RuntimeError as error:
        free_bytes = shutil.disk_usage(path.parent).free
        raise UserError(
            f"{path.name} could not be written. Its disk has {free_bytes:,} bytes free, and an "
            f"export needs about {2 * len(graph):,}."
        ) from error
    return path


def _compare(
    path: Path, twin: Path, runtime: str, reference: TorchRuntime, image: np.ndarray, conf: float
) -> dict[str, Any]:
    """Check the file's network, and then the whole file as a runtime alone would run it."""
    card = reference.card
    pixels, scale = fit_image(image, card.input_size, card.pad_value)
    dense = reference([pixels])[0]
    error = gap(dense, open_runtime(path, runtime, "cpu")([pixels])[0])
    if not error.is_rounding:
        raise UserError(
            f"The export differs from PyTorch by {error.pixels:.3g} pixels and {error.score:.3g} "
            "in score, so it was not written."
        )
    boxes = select_boxes(*dense, replace(card.rule, conf=conf, nms_pre=dense[1].size))
    rows, labels = np.indices(dense[1].shape).reshape(2, -1)
    everything = Boxes(dense[0][rows], dense[1].ravel(), labels)
    expected, candidates = (to_source(b, scale, *image.shape[1::-1]) for b in (boxes, everything))
    if not card.rule.is_scoring_threshold(conf):
        expected = suppress_duplicates(expected, card.rule.iou)
    actual, best = (Boxes(*run_standalone(file, image)) for file in (path, twin))
    pairs = (expected, actual), (actual, expected), (best, candidates)
    share = min(matched_share(*pair) for pair in pairs)
    if share < MIN_MATCHED:
        raise UserError(
            f"Only {share:.0%} of the export's detections are PyTorch's, so it was not written."
        )
    return {"box_error": error.pixels, "score_error": error.score}


def _score_int8(before: Path, after: Path, format: str, source: DataSource) -> dict[str, Any]:
    scores = {}
    for name, path in (("float", before), ("int8", after)):
        detector = Detector(path, conf=None, runtime=format, device="cpu")
        scores[name] = score_detector(detector, source, source.split("val"))
    for note in source.notes:
        say(note)
    keys = [key for key in ("AP", "AP50") if scores["float"].get(key) is not None]
    rows = [[name, *(f"{part[key]:.2f}" for key in keys)] for name, part in scores.items()]
    console.print(table([f"{scores['float']['images']:,} validation images", *keys], rows))
    full, small = (part[keys[-1]] if keys else 0 for part in scores.values())
    if small < full - 1:
        if small < full / 2:
            raise UserError("INT8 loses most of this model's accuracy, so it was not written.")
        say(f"warning: INT8 costs {full - small:.1f} points of {keys[-1]}.")
    return scores
