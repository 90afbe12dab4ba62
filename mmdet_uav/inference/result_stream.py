"""A result file that grows with each frame, and survives an interruption as a valid file."""

import shutil
import time
from contextlib import ExitStack

from mmdet_uav.core.files import sync_file
from mmdet_uav.utils.file_names import fit_stem
from mmdet_uav.utils.outputs import OutputDirectory

SNAPSHOT_SECONDS = 5.0  # The minimum interval between snapshots.
SNAPSHOT_TIME_RATIO = 50  # The interval is at least this many times a snapshot's duration.


def get_partial_name(name: str) -> str:
    """Return the name of the incomplete version of the output `name`.

    Example:
        >>> get_partial_name("detections.json")
        'detections.partial.json'
    """
    stem, _, extension = name.rpartition(".")
    suffix = f".partial.{extension}"
    return fit_stem(stem, suffix) + suffix


def get_final_name(outputs: OutputDirectory, name: str, is_complete: bool) -> str:
    """Return `name`, or its partial name if incomplete results would replace earlier ones."""
    return name if is_complete or not (outputs.path / name).exists() else get_partial_name(name)


class ResultStream:
    """Appends text to a staged file, which `close` publishes.

    A snapshot is published under the partial name every few seconds, in case the process is killed.

    Args:
        outputs: The output directory.
        name: The file's name in it.
        group: The file's group in the manifest.
        header: The text that starts the file.
        separator: The text between two appended items.
        footer: The text that ends the file.
    """

    def __init__(
        self,
        outputs: OutputDirectory,
        name: str,
        group: str,
        header: str = "",
        separator: str = "",
        footer: str = "",
    ) -> None:
        self.name, self._outputs, self._group = name, outputs, group
        self._separator, self._footer = separator, footer.encode()
        self._resources = ExitStack()
        self._path = self._resources.enter_context(outputs.stage()) / "stream"
        self._file = self._resources.enter_context(self._path.open("wb"))
        self._header_size = self._size = self._file.write(header.encode())
        self._snapshot_due = time.monotonic() + SNAPSHOT_SECONDS
        self._has_snapshot = False

    def append(self, text: str) -> None:
        """Add one item. An item interrupted by an exception is left out whole."""
        if text:
            separator = self._separator if self._size > self._header_size else ""
            self._size += self._file.write((separator + text).encode(errors="surrogateescape"))
        if (start := time.monotonic()) > self._snapshot_due:
            self._file.flush()
            with self._outputs.create(get_partial_name(self.name), self._group) as path:
                shutil.copyfile(self._path, path)
                with path.open("ab") as snapshot:
                    snapshot.write(self._footer)
            self._has_snapshot, end = True, time.monotonic()
            self._snapshot_due = end + max(SNAPSHOT_SECONDS, SNAPSHOT_TIME_RATIO * (end - start))

    def close(self, is_complete: bool) -> str:
        """Publish the file, and return the name that it got."""
        with self._resources:
            self._file.seek(self._size)
            self._file.write(self._footer)
            self._file.truncate()
            self._file.close()
            sync_file(self._path)
            name = get_final_name(self._outputs, self.name, is_complete)
            self._outputs.publish(self._path, name, self._group)
        if self._has_snapshot and name == self.name:
            self._outputs.remove([get_partial_name(name)])
        return name
