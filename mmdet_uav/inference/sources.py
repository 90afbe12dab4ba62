"""Turns files, folders and globs into one stream of frames, decoded ahead of their use."""

import glob
import os
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.images import image_size, is_image_name, read_image
from mmdet_uav.core.machine import core_count
from mmdet_uav.utils.file_names import fit_stem
from mmdet_uav.utils.outputs import OutputDirectory

VIDEO_SUFFIXES = (".avi", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".mts", ".ts", ".webm")
BATCH_PIXELS = 40_000_000  # A batch closes early at this size, so that huge images come singly.
MAX_DECODE_THREADS = 8


class Source(NamedTuple):
    """A file, and the name of its outputs: its stem, numbered if that is taken."""

    path: Path
    name: str

    @property
    def is_video(self) -> bool:
        return self.path.suffix.lower() in VIDEO_SUFFIXES


class Frame(NamedTuple):
    """A still, whose `number` is None, or a video's frame, counted from 0."""

    source: Source
    number: int | None
    image: np.ndarray


def list_sources(
    given: Sequence[str | Path], outputs: OutputDirectory, taken: Iterable[str] = ()
) -> list[Source]:
    """Return each file once, in the order given; a folder's and a glob's are sorted.

    Args:
        given: Files, globs, and folders, which are searched at every depth.
        outputs: The run's output directory. The drawings that it owns are never sources.
        taken: Names that no source may get.
    """
    paths: dict[Path, Path] = {}
    for item in given:
        path = Path(item).expanduser()
        if path.exists():
            found = list(_search(path)) if path.is_dir() else [path]
        else:
            matches = map(Path, sorted(glob.glob(str(path), recursive=True)))  # noqa: PTH207
            found = [match for match in matches if _is_media(match.name) and not match.is_dir()]
        if not found:
            fault = "holds no images or videos" if path.exists() else "matches no image or video"
            raise UserError(f"{item} {fault}.")
        for file in found:
            paths.setdefault(file.parent.resolve() / file.name, file)
    root = outputs.path.resolve()
    for path in [path for path in paths if path.parent == root and outputs.is_owned(path.name)]:
        del paths[path]
    if not paths:
        raise UserError(f"The only sources are an earlier run's drawings in {outputs.path}.")

    # Case is ignored, as some file systems ignore it.
    last = dict.fromkeys(taken, 1)
    stems, sources = {path.stem.casefold() for path in paths}, []
    for path in paths.values():
        key, name = path.stem.casefold(), path.stem
        if key in last:
            while f"{key}_{last[key] + 1}" in stems:
                last[key] += 1
            name = fit_stem(f"{name}_{last[key] + 1}", ".txt")
        last[key] = last.get(key, 0) + 1
        sources.append(Source(path, name))
    return sources


def _is_media(name: str) -> bool:
    return is_image_name(name) or (name.lower().endswith(VIDEO_SUFFIXES) and name[0] != ".")


def _search(folder: Path) -> Iterator[Path]:
    def fail(error: OSError) -> None:
        raise error

    seen = {folder.resolve()}  # A link may lead back to a folder that was searched.
    for parent, folders, files in os.walk(folder, onerror=fail, followlinks=True):
        yield from (Path(parent, name) for name in sorted(files) if _is_media(name))
        real = {Path(parent, name).resolve(): name for name in sorted(folders) if name[0] != "."}
        folders[:] = [name for path, name in real.items() if path not in seen]
        seen.update(real)


def count_frames(sources: Sequence[Source]) -> int:
    """How many frames the files' headers promise."""
    total = sum(not source.is_video for source in sources)
    for source in sources:
        if source.is_video:
            from mmdet_uav.inference.video import read_clip

            with suppress(Exception):  # `read_batches` reports it.
                total += read_clip(source.path).frames
    return total


def _decode_small_still(source: Source) -> np.ndarray | None:
    if source.is_video or np.prod(image_size(source.path)) > BATCH_PIXELS:
        return None
    return read_image(source.path)


def _prefetch_stills(sources: Sequence[Source]) -> Iterator[tuple[Source, Future]]:
    """Yield each source with a future of its pixels, or of None if it is a video or very large.

    A GPU detects faster than one core decodes. Half of the cores decode, a bounded distance ahead.
    """
    thread_count = min(max(core_count() // 2, 1), MAX_DECODE_THREADS)
    pending: deque[tuple[Source, Future]] = deque()
    with ThreadPoolExecutor(thread_count) as executor:
        for source in sources:
            pending.append((source, executor.submit(_decode_small_still, source)))
            if len(pending) == 2 * thread_count - 1:
                yield pending.popleft()
        yield from pending


def _frames(source: Source, image: np.ndarray | None) -> Iterator[Frame]:
    if source.is_video:
        from mmdet_uav.inference.video import read_frames

        yield from (Frame(source, *numbered) for numbered in read_frames(source.path))
    else:
        yield Frame(source, None, read_image(source.path) if image is None else image)


def describe_failure(source: Source, error: Exception) -> UserError:
    """Return `error` as a `UserError` whose message names the source."""
    if not isinstance(error, UserError):
        return UserError(f"{source.path}: {type(error).__name__}: {error}")
    return error if str(source.path) in str(error) else UserError(f"{source.path}: {error}")


def read_batches(sources: Sequence[Source], size: int) -> Iterator[list[Frame] | UserError]:
    """Yield the frames in order, in batches, and the error of each file that fails."""

    def batches() -> Iterator[list[Frame] | UserError]:
        batch: list[Frame] = []
        for source, future in _prefetch_stills(sources):
            try:
                for frame in _frames(source, future.result()):
                    batch.append(frame)
                    if len(batch) == size or sum(f.image.size for f in batch) > 3 * BATCH_PIXELS:
                        yield batch
                        batch = []
            except Exception as error:  # Each decoder has errors of its own, with no common base.
                yield describe_failure(source, error)
        if batch:
            yield batch

    return _one_ahead(batches())


def _one_ahead[T](items: Iterator[T]) -> Iterator[T]:
    """Make the next item in another thread while the caller uses this one."""
    with ThreadPoolExecutor(1) as pool:
        coming = pool.submit(lambda: next(items, None))
        while (item := coming.result()) is not None:
            coming = pool.submit(lambda: next(items, None))
            yield item
