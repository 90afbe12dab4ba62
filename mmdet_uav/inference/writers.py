"""Writes detections as they arrive, in each of `predict`'s formats."""

import csv
import io
import json
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from mmdet_uav.core.drawing import draw_boxes, write_image
from mmdet_uav.core.postprocess import Boxes
from mmdet_uav.core.text import as_cell
from mmdet_uav.inference.result_stream import ResultStream, get_final_name, get_partial_name
from mmdet_uav.inference.sources import Frame, Source
from mmdet_uav.utils.outputs import OutputDirectory


class Result(NamedTuple):
    """A frame's detections. With tracking, `ids` has one for each, or -1."""

    frame: Frame
    boxes: Boxes
    ids: np.ndarray | None = None

    @property
    def size(self) -> tuple[int, int]:
        return self.frame.image.shape[1], self.frame.image.shape[0]

    def tracks(self) -> list[dict[str, int | None]]:
        """The key that tracking adds to each detection."""
        if self.ids is None:
            return [{}] * len(self.boxes.scores)
        return [{"track_id": None if track < 0 else track} for track in self.ids.tolist()]

    def rows(self) -> Iterator[tuple[list[float], float, int, dict[str, int | None]]]:
        xyxy, scores = self.boxes.xyxy.astype(float), self.boxes.scores.astype(float)
        columns = xyxy.round(3).tolist(), scores.round(8).tolist(), self.boxes.labels.tolist()
        return zip(*columns, self.tracks(), strict=True)


class Writer:
    """Writes results into `outputs`. Call `finish` however the run ends.

    No file is touched until there is a result for it. Each source's files form a manifest group of
    their own, so separate runs on different sources can share a directory.

    Attributes:
        partial_names: The incomplete files that were written beside complete, earlier ones.
    """

    format = ""

    def __init__(self, outputs: OutputDirectory, classes: Sequence[str]) -> None:
        self.outputs, self.classes = outputs, classes
        self.partial_names: list[str] = []
        self._groups: set[str] = set()
        self._stream: ResultStream | None = None

    def get_names(self, sources: Sequence[Source]) -> list[str]:
        """Return the names of the files that the results of `sources` can replace."""
        raise NotImplementedError

    def write(self, result: Result) -> None:
        raise NotImplementedError

    def end_source(self, is_complete: bool = True) -> None:
        """Publish the file that holds the current source's frames, if there is one."""
        self._close_stream(is_complete)

    def finish(self, is_complete: bool = True) -> None:
        """Publish every open file. A complete run also deletes its sources' stale files."""
        self.end_source(is_complete)
        self._close_stream(is_complete)
        if is_complete:
            self.outputs.remove_stale(self._groups)

    def _add_group(self, source: Source | None = None) -> str:
        self._groups.add(group := f"{self.format}/{source.name}" if source else self.format)
        return group

    def _close_stream(self, is_complete: bool) -> None:
        if stream := self._stream:
            self._stream = None
            if (name := stream.close(is_complete)) != stream.name:
                self.partial_names.append(name)

    def _write_text(self, name: str, source: Source | None, text: str) -> None:
        with self.outputs.create(name, self._add_group(source)) as path:
            path.write_bytes(text.encode(errors="surrogateescape"))


class SingleFileWriter(Writer):
    """Writes the results of all sources to `file_name`."""

    file_name = header = separator = footer = ""

    def get_names(self, sources: Sequence[Source]) -> list[str]:
        return [self.file_name, get_partial_name(self.file_name)]

    def write(self, result: Result) -> None:
        text, delimiters = self._format_result(result), (self.header, self.separator, self.footer)
        if self._stream is None:
            self._stream = ResultStream(
                self.outputs, self.file_name, self._add_group(), *delimiters
            )
        self._stream.append(text)

    def end_source(self, is_complete: bool = True) -> None:
        """The file stays open for the next source."""

    def _format_result(self, result: Result) -> str:
        raise NotImplementedError


class JsonWriter(SingleFileWriter):
    """A list with one entry for each image or frame."""

    format, file_name = "json", "detections.json"
    header, separator, footer = "[\n", ",\n", "\n]\n"

    def _format_result(self, result: Result) -> str:
        return self.separator.join(map(json.dumps, self._entries(result)))

    def _entries(self, result: Result) -> list[dict[str, Any]]:
        detections = [
            {"xyxy": xyxy, "score": score, "class": self.classes[label], **track}
            for xyxy, score, label, track in result.rows()
        ]
        (source, frame, _), (width, height) = result.frame, result.size
        where = dict(source=str(source.path), frame=frame, width=width, height=height)
        return [where | {"detections": detections}]


class CocoWriter(JsonWriter):
    """A COCO result list. Images go by name, and categories count the classes from 1."""

    format, file_name = "coco", "results.json"

    def _entries(self, result: Result) -> list[dict[str, Any]]:
        from mmdet_uav.evaluation.writers import coco_entries

        source, number, _ = result.frame
        image_id = source.name if number is None else f"{source.name}/{number:06d}"
        where = {"file_name": source.path.name} | ({} if number is None else {"frame": number})
        categories = range(1, len(self.classes) + 1)
        entries = coco_entries(result.boxes.as_predictions(), image_id, categories)
        return [entry | where | id for entry, id in zip(entries, result.tracks(), strict=True)]


class CsvWriter(SingleFileWriter):
    """One row for each detection."""

    format, file_name = "csv", "detections.csv"
    header = "source,frame,x1,y1,x2,y2,score,class,track_id\r\n"

    def _format_result(self, result: Result) -> str:
        source, frame = as_cell(str(result.frame.source.path)), result.frame.number
        text = io.StringIO()
        csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
            (source, frame, *xyxy, score, as_cell(self.classes[label]), track.get("track_id"))
            for xyxy, score, label, track in result.rows()
        )
        return text.getvalue()


class VisDroneWriter(Writer):
    """A file for each source. A video's rows open with the frame, from 1, and the track id."""

    format = "visdrone"

    def __init__(self, outputs: OutputDirectory, classes: Sequence[str]) -> None:
        from mmdet_uav.evaluation.categories import kit_categories

        kit_categories(classes, "visdrone")
        super().__init__(outputs, classes)

    def get_names(self, sources: Sequence[Source]) -> list[str]:
        return [f"{source.name}.txt" for source in sources]

    def write(self, result: Result) -> None:
        from mmdet_uav.evaluation.writers import visdrone_rows

        source, number, _ = result.frame
        [name] = self.get_names([source])
        text = visdrone_rows(result.boxes.as_predictions(), self.classes)
        if number is None:
            self._write_text(name, source, text)
            return
        rows = text.splitlines(keepends=True)
        ids = [-1] * len(rows) if result.ids is None else result.ids.tolist()
        self._stream = self._stream or ResultStream(self.outputs, name, self._add_group(source))
        self._stream.append(
            "".join(f"{number + 1},{track},{row}" for track, row in zip(ids, rows, strict=True))
        )


class YoloWriter(Writer):
    """A file for each image, a directory of them for each video, and the class names."""

    format, classes_name = "yolo", "classes.txt"

    def get_names(self, sources: Sequence[Source]) -> list[str]:
        names = [self.classes_name]
        for source in sources:
            if not source.is_video:
                names.append(f"{source.name}.txt")
            elif (directory := self.outputs.path / source.name).is_dir():
                frame_paths = directory.glob("[0-9]" * 6 + "*.txt")
                names += [f"{source.name}/{path.name}" for path in frame_paths]
            else:
                names.append(source.name)
        return names

    def write(self, result: Result) -> None:
        if not self._groups:
            lines = (" ".join(name.splitlines()) + "\n" for name in self.classes)
            self._write_text(self.classes_name, None, "".join(lines))
        (source, number, _), (width, height) = result.frame, result.size
        text = io.StringIO()
        for (x1, y1, x2, y2), score, label, track in result.rows():
            centre = (x1 + x2) / 2 / width, (y1 + y2) / 2 / height
            shares = (f"{v:.7f}" for v in (*centre, (x2 - x1) / width, (y2 - y1) / height, score))
            print(label, *shares, *(-1 if id is None else id for id in track.values()), file=text)
        name = f"{source.name}.txt" if number is None else f"{source.name}/{number:06d}.txt"
        self._write_text(name, source, text.getvalue())


class DrawingWriter(Writer):
    """A drawn copy of each source: a JPEG, or an MP4 at the source's rate."""

    format = "drawing"
    _video: ExitStack | None = None

    def get_names(self, sources: Sequence[Source]) -> list[str]:
        return [f"{source.name}.{'mp4' if source.is_video else 'jpg'}" for source in sources]

    def write(self, result: Result) -> None:
        source, number, image = result.frame
        [name] = self.get_names([source])
        drawn = draw_boxes(image, result.boxes, self.classes, result.ids)
        if number is None:
            with self.outputs.create(name, self._add_group(source)) as path:
                write_image(path, drawn)
        elif self._video:
            self._append(number, drawn)
        else:
            self._open_video(source, name, number, drawn)

    def _open_video(self, source: Source, name: str, number: int, first_frame: np.ndarray) -> None:
        from mmdet_uav.inference.video import read_clip, video_writer

        with ExitStack() as stack:
            path = stack.enter_context(self.outputs.stage()) / "drawing.mp4"
            stack.push(partial(self._publish_video, path, name, self._add_group(source)))
            self._append = stack.enter_context(video_writer(path, read_clip(source.path).rate))
            self._append(number, first_frame)
            self._video = stack.pop_all()

    def _publish_video(self, path: Path, name: str, group: str, error_type: Any, *_: Any) -> None:
        if error_type is None:
            final_name = get_final_name(self.outputs, name, self._is_complete)
            self.outputs.publish(path, final_name, group)
            self.partial_names += [final_name] * (final_name != name)

    def end_source(self, is_complete: bool = True) -> None:
        if video := self._video:
            self._video, self._is_complete = None, is_complete
            video.close()


FORMATS: dict[str, type[Writer]] = {
    kind.format: kind for kind in (JsonWriter, VisDroneWriter, CocoWriter, YoloWriter, CsvWriter)
}
