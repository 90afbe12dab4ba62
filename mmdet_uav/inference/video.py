"""Reads and writes video, a frame at a time."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

import av
import numpy as np
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.files import replacing
from mmdet_uav.core.images import MAX_PIXELS
from mmdet_uav.io.frame_numbers import NumberingDecoder


class Clip(NamedTuple):
    """What a video's header says. `frames` is 0 if it does not tell."""

    rate: Fraction
    frames: int


@contextmanager
def _opened(path: Path) -> Iterator[tuple[Any, Any]]:
    try:
        # A playlist under a video's name must not reach the network.
        options = {"protocol_whitelist": "file"}
        container = av.open(str(path.absolute()), options=options)
    except av.FFmpegError as error:
        raise UserError(f"{path}: the video cannot be opened ({error.strerror})") from None
    with container:
        stream: Any = container.streams.best("video")
        if stream is None or stream.cctx is None:
            raise UserError(f"{path}: the file holds no video that can be decoded")
        if stream.cctx.width * stream.cctx.height > MAX_PIXELS:
            raise UserError(f"{path}: its frames are over the limit of {MAX_PIXELS:,} pixels")
        yield container, stream


def read_clip(path: Path) -> Clip:
    with _opened(path) as (container, stream):
        rate = stream.average_rate or stream.guessed_rate or Fraction(30)
        return Clip(rate, stream.frames or round((container.duration or 0) / av.time_base * rate))


def read_frames(path: Path) -> Iterator[tuple[int, np.ndarray]]:
    """Yield each frame's number, from 0, and its pixels as a player shows them, in BGR uint8.

    The numbers skip frames that were lost or cannot be decoded.

    Raises:
        UserError: After the frames that could be read, if the video is damaged or cut short.
    """
    frame_count, packet_count, end_time = 0, 0, 0.0
    with _opened(path) as (container, stream):
        decoder = NumberingDecoder(container, stream)
        for packet in _packets(container):
            if packet is not None and packet.pts is not None:
                packet_end = (packet.pts + (packet.duration or 0)) * packet.time_base
                end_time = max(end_time, float(packet_end))
            if packet is None or packet.stream is stream:
                packet_count += packet is not None
                for number, frame in decoder.decode(packet):
                    frame_count += 1
                    yield number, _convert_frame(frame, stream, path)
                if decoder.has_failed:
                    break
        duration = (container.duration or 0) / av.time_base
        # A count may take in frames that were never stored, so the clock must agree.
        is_truncated = end_time < duration - 2.5 / float(stream.average_rate or 1)
        if container.format.name == "avi" and stream.frames:  # Its duration follows its size.
            is_truncated = end_time < (stream.frames - 0.5) * stream.time_base
        elif stream.frames:
            is_truncated = packet_count < stream.frames and end_time < duration
    if is_truncated or decoder.is_damaged or not frame_count:
        lost_count = decoder.next_number - frame_count
        raise UserError(
            f"{path}: the video is cut short or damaged; {frame_count:,} frames were read"
            + (f", and their numbers skip {lost_count:,} lost frames" if lost_count else "")
        )


def _convert_frame(frame: Any, stream: Any, path: Path) -> np.ndarray:
    """Return BGR pixels with the pixel aspect ratio and the display matrix applied."""
    width = max(round(frame.width * float(stream.sample_aspect_ratio or 1)), 1)
    if width * frame.height > MAX_PIXELS:
        raise UserError(f"{path}: its frames are over the limit of {MAX_PIXELS:,} pixels")
    try:
        pixels = frame.to_ndarray(width=width, format="bgr24")
    except OSError as error:  # Such as YCgCo, which FFmpeg's scaler does not implement.
        raise UserError(
            f"{path}: its frames ({frame.format.name}, color matrix {frame.colorspace}) cannot be "
            f"converted to RGB ({error.strerror}); re-encode the video as BT.709"
        ) from None
    if matrix := frame.side_data.get("DISPLAYMATRIX"):
        # Stored (x, y) is shown at (a x + c y, b x + d y).
        (a, b), (c, d) = np.frombuffer(matrix, np.int32).reshape(3, 3)[:2, :2].tolist()
        if abs(b) > abs(a):
            pixels, a, d = pixels.swapaxes(0, 1), c, b
        pixels = pixels[:: -1 if d < 0 else 1, :: -1 if a < 0 else 1]
    return np.ascontiguousarray(pixels)


def _packets(container: Any) -> Iterator[Any]:
    """Yield every stream's packets up to the end or a fault, then None, to drain the decoder."""
    with suppress(av.FFmpegError):  # The caller finds that the video ended early.
        yield from (packet for packet in container.demux() if packet.size)
    yield None


@contextmanager
def video_writer(path: Path, rate: Fraction) -> Iterator[Callable[[int, np.ndarray], None]]:
    """Yield a function that takes a frame's number and BGR pixels, and appends it to an MP4.

    The video is H.264 in BT.709, of the first frame's size. Skipped numbers keep their duration.
    """
    with replacing(path) as scratch, av.open(str(scratch.absolute()), "w", "mp4") as container:
        stream = container.add_stream("libx264", rate, {"crf": "18", "preset": "veryfast"})
        codec = stream.cctx
        codec.colorspace, codec.color_range = Colorspace.ITU709, ColorRange.MPEG
        codec.color_primaries, codec.color_trc = ColorPrimaries.BT709, ColorTrc.BT709

        def append_frame(number: int, image: np.ndarray) -> None:
            if not codec.is_open:
                codec.height, codec.width = height, width = image.shape[:2]
                codec.pix_fmt = "yuv444p" if height % 2 or width % 2 else "yuv420p"
            frame = av.VideoFrame.from_ndarray(image, "bgr24").reformat(
                codec.width,
                codec.height,
                codec.pix_fmt,
                dst_colorspace=Colorspace.ITU709,
                dst_color_range=ColorRange.MPEG,
            )
            frame.pts = number
            container.mux(stream.encode(frame))

        yield append_frame
        container.mux(stream.encode())
