"""Output directories in which a command replaces only the files that an earlier run wrote."""

import hashlib
import json
import os
import stat
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.files import sync_file
from mmdet_uav.utils.temporary import (
    create_temporary_directory,
    lock_file,
    remove_abandoned_directories,
)

MANIFEST = ".mmdet-uav-outputs.jsonl"


def hash_file(path: Path) -> str | None:
    """Return a digest of a regular file's content, or None if `path` is anything else."""
    with suppress(OSError):
        if stat.S_ISREG(path.lstat().st_mode):
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()[:32]
    return None


class OutputDirectory:
    """Writes files atomically, and records them in a manifest inside the directory.

    A file is *owned* while its content has a digest recorded for its name, so a copied directory
    stays owned and an edited file does not. Only owned files are replaced or deleted. Each file
    belongs to a *group*, the set of files that a run regenerates together. Names are relative
    POSIX paths.

    The manifest has one `[name, group, digest]` line per version of a file, appended before the
    file is renamed into place. So a killed run loses no ownership, and several processes can
    write to one directory. Nothing is created until the first file is.
    """

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path).expanduser()
        if self.path.exists() and not self.path.is_dir():
            raise UserError(f"The output directory {path} is a file.")
        self._records: dict[str, dict[str, str]] = defaultdict(dict)  # name -> digest -> group
        self._written: dict[str, set[str]] = {}  # name -> digests that it superseded
        self._reload()
        remove_abandoned_directories(self.path)

    def is_owned(self, name: str) -> bool:
        return name in self._records and hash_file(self.path / name) in self._records[name]

    def is_empty(self) -> bool:
        return all(path.name == MANIFEST for path in self.path.glob("*"))

    def get_names(self, groups: Collection[str]) -> list[str]:
        """Return the names recorded for `groups`, whether or not the files are still owned."""
        return [
            name
            for name, versions in self._records.items()
            if any(group in groups for group in versions.values())
        ]

    def require_replaceable(self, names: Iterable[str]) -> None:
        """Raise `UserError` if writing one of `names` would replace a file that is not owned."""
        for name in names:
            path = self.path / name
            if os.path.lexists(path) and not self.is_owned(name):
                self._reload()  # Another process may have just written it.
                if not self.is_owned(name):
                    cause = "was edited" if name in self._records else "is not a recorded output"
                    raise UserError(
                        f"{path} {cause}, so it is not replaced. Move it, or choose another "
                        "output directory."
                    )

    def require_no_inputs(self, image_paths: Iterable[Path], description: str) -> None:
        """Raise `UserError` if drawings written here would lie among the input `image_paths`."""
        if self.path.resolve() in {parent.resolve() for parent in {p.parent for p in image_paths}}:
            raise UserError(f"{self.path} holds {description}. Draw into another directory.")

    @contextmanager
    def stage(self) -> Iterator[Path]:
        """Yield a temporary directory whose files `publish` can move into place."""
        self.path.mkdir(parents=True, exist_ok=True)
        with create_temporary_directory(self.path) as directory:
            yield directory

    @contextmanager
    def create(self, name: str, group: str) -> Iterator[Path]:
        """Yield a path with the suffix of `name`. Once written, that file is published."""
        with self.stage() as directory:
            yield (path := directory / f"output{Path(name).suffix}")
            sync_file(path)
            self.publish(path, name, group)

    def publish(self, staged_path: Path, name: str, group: str) -> None:
        """Move a finished file from a `stage` directory to `name`."""
        self.require_replaceable([name])
        digest = self._record(name, group, staged_path)
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        staged_path.replace(self.path / name)
        self._written[name] = {old for old in self._records[name] if old != digest}

    @contextmanager
    def create_group(self, group: str) -> Iterator[Path]:
        """Yield a directory whose files then become all of `group`, or none if one is in conflict.

        Deeper files are published first, so an index file never lists a missing one.
        """
        with self.stage() as directory:
            yield directory
            paths = sorted(path for path in directory.rglob("*") if path.is_file())
            names = [path.relative_to(directory).as_posix() for path in paths]
            self.require_replaceable(names)
            for name in sorted(names, key=lambda name: -name.count("/")):
                self.publish(directory / name, name, group)
        self.remove_stale({group})

    def adopt(self, names: Iterable[str], group: str) -> None:
        """Take ownership of files that a release without manifests is known to have written."""
        for name in names:
            if name not in self._records and (self.path / name).is_file():
                self._record(name, group, self.path / name)

    def remove_stale(self, groups: Collection[str], keep: Collection[str] = ()) -> None:
        """Delete the owned files of `groups`, except `keep` and those that this instance wrote."""
        self.remove(set(self.get_names(groups)).difference(self._written, keep))

    def remove(self, names: Collection[str]) -> None:
        """Delete those of `names` that are owned, and drop superseded lines from the manifest."""
        root = self.path.resolve()
        for name in names:
            path = self.path / name
            if self.is_owned(name) and path.resolve().is_relative_to(root):
                path.unlink(missing_ok=True)
                with suppress(OSError):  # Unless they are empty, the subdirectories stay.
                    for parent in Path(name).parents[:-1]:
                        (self.path / parent).rmdir()
        with suppress(FileNotFoundError), self._open_manifest("r+b") as manifest:
            records = list(_parse_manifest(manifest))
            current = [
                (name, group, digest)
                for name, group, digest in records
                if name not in names and digest not in self._written.get(name, ())
            ]
            if len(current) < len(records):
                manifest.seek(0)
                manifest.write(b"".join(_encode_record(*record) for record in current))
                manifest.truncate()
            self._load(current)

    def _record(self, name: str, group: str, path: Path) -> str | None:
        digest = hash_file(path)
        if digest and self._records[name].get(digest) != group:
            with self._open_manifest("ab") as manifest:
                manifest.write(_encode_record(name, group, digest))
            self._records[name][digest] = group
        return digest

    @contextmanager
    def _open_manifest(self, mode: str) -> Iterator[IO[bytes]]:
        with (self.path / MANIFEST).open(mode) as manifest:
            lock_file(manifest)
            yield manifest

    def _reload(self) -> None:
        with suppress(FileNotFoundError), self._open_manifest("rb") as manifest:
            self._load(_parse_manifest(manifest))

    def _load(self, records: Iterable[tuple[str, str, str]]) -> None:
        self._records.clear()
        for name, group, digest in records:
            self._records[name][digest] = group


def _encode_record(name: str, group: str, digest: str) -> bytes:
    # The newline comes first, so that a line truncated by a full disk damages no other line.
    return b"\n" + json.dumps([name, group, digest]).encode()


def _parse_manifest(manifest: IO[bytes]) -> Iterator[tuple[str, str, str]]:
    for line in manifest:
        with suppress(ValueError):
            match json.loads(line):
                case [str(name), str(group), str(digest)]:
                    yield name, group, digest
