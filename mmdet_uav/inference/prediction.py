"""The loop of `predict`: no failure or interruption loses a finished result."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any

from mmdet_uav.core.console import progress_bar, say
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.postprocess import Boxes
from mmdet_uav.inference.detector import Detector
from mmdet_uav.inference.scale import SourceScale
from mmdet_uav.inference.sources import Frame, Source, count_frames, describe_failure, read_batches
from mmdet_uav.inference.writers import Result, Writer


def run_prediction(
    detector: Detector, sources: Sequence[Source], writers: Sequence[Writer], track: bool
) -> dict[str, Any]:
    """Detect in every frame of `sources`, and return the summary that `predict` documents.

    A source that cannot be decoded, run or drawn is reported, and the others continue.
    The summary counts what the first of `writers` has written.
    """
    frame_count = detection_count = 0
    failures: list[str] = []
    failed_source = current_source = tracker = None
    scales = {source: SourceScale(str(source.path)) for source in sources}

    def report(error: UserError) -> None:
        failures.append(str(error))
        say(f"warning: {error}")

    with ExitStack() as stack:
        for writer in writers:
            stack.push(partial(_finish_writer, writer))
        bar = stack.enter_context(progress_bar())
        task = bar.add_task("Detecting", total=None if bar.disable else count_frames(sources))
        for batch in read_batches(sources, detector.batch):
            if isinstance(batch, UserError):
                report(batch)
                continue
            bar.advance(task, len(batch))
            batch = [frame for frame in batch if frame.source != failed_source]
            for frame, boxes in zip(batch, _detect_frames(detector, batch, scales), strict=True):
                if frame.source == failed_source:
                    continue
                if frame.source != current_source:
                    for writer in writers:
                        writer.end_source(is_complete=current_source != failed_source)
                    current_source, tracker = frame.source, None
                try:
                    if isinstance(boxes, Exception):
                        raise boxes
                    result = Result(frame, boxes)
                    if track and frame.number is not None:
                        tracker = tracker or _create_tracker(frame.source)
                        result = Result(frame, *tracker.update(boxes))
                    writers[0].write(result)
                    frame_count += 1
                    detection_count += len(result.boxes.scores)
                    for writer in writers[1:]:
                        writer.write(result)
                except OSError:  # A full or read-only disk would fail every other source too.
                    raise
                except Exception as error:
                    failed_source = frame.source
                    report(describe_failure(frame.source, error))
        for writer in writers:
            writer.end_source(is_complete=current_source != failed_source)
    runtime = detector.runtime.name
    return dict(frames=frame_count, detections=detection_count, runtime=runtime, failed=failures)


def _detect_frames(
    detector: Detector, frames: Sequence[Frame], scales: Mapping[Source, SourceScale]
) -> Iterator[Boxes | Exception]:
    """Yield each frame's detections, or the error that this frame causes when run alone."""
    try:
        detections = detector.detect([f.image for f in frames], [scales[f.source] for f in frames])
    except Exception as error:
        if len(frames) == 1:
            yield error
        else:
            for frame in frames:
                yield from _detect_frames(detector, [frame], scales)
    else:
        yield from detections


def _finish_writer(writer: Writer, error_type: type[BaseException] | None, *_: Any) -> None:
    writer.finish(is_complete=error_type is None)
    for name in writer.partial_names:
        say(f"Incomplete results are in {writer.outputs.path / name}; the earlier file is kept.")


def _create_tracker(video: Source) -> Any:
    from mmdet_uav.inference.tracking import Tracker
    from mmdet_uav.inference.video import read_clip

    return Tracker(float(read_clip(video.path).rate))
