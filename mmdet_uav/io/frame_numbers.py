"""Numbers a video's decoded frames so that lost packets do not shift the later numbers."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import av

_INTERVAL_TOLERANCE = 0.1  # In frame intervals. A larger jitter means a variable frame rate.
_AVI_CHUNK_HEADER_SIZE = 8


class NumberingDecoder:
    """Decodes one video stream, and continues after damaged packets.

    A gap in the timestamps counts as lost frames once the stream has shown damage, and in a
    constant-rate MPEG transport stream, where a loss can leave no other trace. Any other gap is
    a variable frame rate, whose frames are numbered consecutively.

    Attributes:
        is_damaged: Whether a packet was lost or corrupt.
        has_failed: Whether later frames cannot be numbered, because timestamps are missing.
        next_number: One more than the number of the latest frame.
    """

    def __init__(self, container: Any, stream: Any) -> None:
        self.is_damaged = self.has_failed = False
        self.next_number = 0
        self._stream = stream
        self._frames_per_tick = float((stream.guessed_rate or 30) * stream.time_base)
        self._is_constant_rate_stream = container.format.name == "mpegts"
        self._previous_pts: int | None = None
        self._packet_pts = 0
        entries = stream.index_entries if container.format.name == "avi" else ()
        self._avi_index = {entry.pos + _AVI_CHUNK_HEADER_SIZE: entry.timestamp for entry in entries}

    def decode(self, packet: Any) -> Iterator[tuple[int, Any]]:
        """Yield (number, frame) for the frames that `packet` completes. None drains the decoder."""
        if packet is not None:
            self.is_damaged |= packet.is_corrupt
            self._restore_avi_timestamps(packet)
            self._packet_pts = packet.pts or 0
        try:
            frames = self._stream.decode(packet)
        except av.FFmpegError:
            # Without a reset, the buffered frames would come out between later ones.
            self.is_damaged, frames = True, []
            with suppress(av.FFmpegError):
                frames = self._stream.decode(None)
            self._stream.cctx.flush_buffers()
        for frame in frames:
            self.is_damaged |= frame.is_corrupt
            if self.is_damaged and frame.pts is None:
                self.has_failed = True
                return
            if step := self._compute_step(frame.pts):
                self.next_number += step
                self._previous_pts = frame.pts
                yield self.next_number - 1, frame

    def _restore_avi_timestamps(self, packet: Any) -> None:
        """AVI's timestamps count the packets found, so after a loss only its index is right."""
        if packet.dts is None:
            return
        if offset := self._avi_index.get(packet.pos, packet.dts) - packet.dts:
            self.is_damaged = True
            packet.dts += offset
            packet.pts = packet.dts if packet.pts is None else packet.pts + offset

    def _compute_step(self, pts: int | None) -> int:
        """Return the frame's number minus the previous one's; 0 drops a frame out of order."""
        if pts is None:
            return 1
        if self._previous_pts is None:
            start = self._stream.start_time
            if self.next_number or not self.is_damaged or start is None:
                return 1
            return max(round((pts - start) * self._frames_per_tick), 0) + 1
        interval = (pts - self._previous_pts) * self._frames_per_tick
        step = round(interval)
        if not self.is_damaged:
            self._is_constant_rate_stream &= abs(interval - step) < _INTERVAL_TOLERANCE
            self.is_damaged = self._is_constant_rate_stream and step > 1
        if not self.is_damaged:
            return 1
        # Unless the packets' timestamps have restarted too, a step back is a stale frame.
        return 0 if interval < 0 and self._packet_pts >= self._previous_pts else max(step, 1)
