"""`mmdet-uav predict`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mmdet_uav.core.console import say
from mmdet_uav.core.errors import UserError
from mmdet_uav.inference.detector import Detector
from mmdet_uav.inference.prediction import run_prediction
from mmdet_uav.inference.sources import list_sources
from mmdet_uav.inference.writers import FORMATS, DrawingWriter
from mmdet_uav.utils.outputs import OutputDirectory


def predict(
    model: str | Path,
    sources: str | Path | Sequence[str | Path],
    out: str | Path,
    *,
    format: str = "json",
    draw: bool = False,
    track: bool = False,
    **settings: Any,
) -> dict[str, Any]:
    """Detect in images, folders, globs and videos, and write the results into the folder `out`.

    The keywords are the command's flags; `settings` go to `Detector`.

    Returns:
        `frames`, counting stills too; `detections`; `runtime`; and `failed`, a message for each
        file that could not be read to its end.
    """
    if format not in FORMATS:
        raise UserError(f"format must be one of {', '.join(FORMATS)}, not {format!r}.")
    outputs = OutputDirectory(out)
    given = [sources] if isinstance(sources, str | Path) else sources
    files = list_sources(given, outputs, ["classes"] if format == "yolo" else [])
    if track and not any(file.is_video for file in files):
        raise UserError("--track follows objects through a video, and no source is one.")
    detector = Detector(model, **settings)
    kinds = [FORMATS[format], *[DrawingWriter] * draw]
    writers = [kind(outputs, detector.classes) for kind in kinds]
    if draw:
        outputs.require_no_inputs((file.path for file in files), "sources")
    for writer in writers:
        outputs.require_replaceable(writer.get_names(files))

    summary = run_prediction(detector, files, writers, track)
    renamed = [file for file in files if file.name != file.path.stem]
    for file in renamed if draw or format not in ("json", "csv") else ():
        say(f"The outputs of {file.path} are named {file.name}, since its stem is taken.")
    if detector.capped:
        say(f"warning: The cap of {detector.rule.max_det} detections was reached; see --max-det.")
    say(
        f"Images and frames: {summary['frames']:,}. Detections: {summary['detections']:,}, by "
        f"{summary['runtime']}. "
        + (f"The results are in {outputs.path}" if summary["frames"] else "Nothing was written.")
    )
    if summary["failed"]:
        say(f"{len(summary['failed']):,} of the {len(files):,} files could not be read in full.")
    return summary
