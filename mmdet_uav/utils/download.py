"""HTTP downloads that resume, and a cache of them that follows changes on the server."""

import functools
import hashlib
import json
import re
import shutil
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from mmdet_uav.core.console import progress_bar, say
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.files import get_writable_cache_dir, sync_file, write_json

MAX_BYTES = 8 * 2**30  # The largest VisDrone archive is about 1.5 GB.
TIMEOUT_SECONDS = 60
REVALIDATION_TIMEOUT_SECONDS = 5  # Offline, a cached file should not cost a minute.


class RemoteVersion(NamedTuple):
    """What identifies the content at `url`. An omitted header is 0 or ""."""

    url: str
    size: int
    etag: str
    last_modified: str

    @classmethod
    def from_response(cls, url: str, response: HTTPResponse) -> "RemoteVersion":
        headers = response.headers
        content_range = re.fullmatch(r"bytes \d+-\d+/(\d+)", headers.get("Content-Range", ""))
        size = int(content_range[1] if content_range else headers.get("Content-Length") or 0)
        return cls(url, size, headers.get("ETag", ""), headers.get("Last-Modified", ""))


def _has_validator(response: HTTPResponse) -> bool:
    """Whether any change to the content would change the headers (RFC 9110, 8.8.2.2)."""
    with suppress(TypeError, ValueError):
        modified, date = (
            parsedate_to_datetime(response.headers[k]) for k in ("Last-Modified", "Date")
        )
        if modified < date:
            return True
    return "ETag" in response.headers


def _get_version_path(path: Path) -> Path:
    return path.with_name(f"{path.name}.version")


def _read_version(path: Path) -> RemoteVersion | None:
    with suppress(OSError, ValueError, TypeError):
        if path.stat().st_size:
            return RemoteVersion(*json.loads(_get_version_path(path).read_bytes()))
    return None


def remove_download(path: Path) -> None:
    _get_version_path(path).unlink(missing_ok=True)
    path.unlink(missing_ok=True)


def require_disk_space(size: int, directory: Path) -> None:
    if size > MAX_BYTES:
        raise UserError(f"it holds over the limit of {MAX_BYTES:,} bytes")
    if size > shutil.disk_usage(directory).free:
        raise OSError(f"the disk has no room for {size:,} bytes")


def download_file(url: str, path: Path, has_checksum: bool = False) -> None:
    """Download `url` to `path`, continuing an earlier call's part if the content is the same.

    Args:
        url: An HTTP or HTTPS address.
        path: The destination. After an error it holds the bytes received so far.
        has_checksum: Whether the caller verifies the content. A download then resumes even from
            a server whose headers would not show a change.

    Raises:
        OSError, HTTPException: If the transfer fails or the disk is full.
        UserError: If the content exceeds `MAX_BYTES`.
    """
    if version := _read_version(path):
        offset = path.stat().st_size - 1  # So that the range is valid for a complete file too.
        request = Request(url, headers={"Range": f"bytes={offset}-"})
        with suppress(HTTPError), urlopen(request, timeout=TIMEOUT_SECONDS) as response:
            if response.status != HTTPStatus.PARTIAL_CONTENT:
                return _start_download(url, response, path, has_checksum)
            is_contiguous = response.headers.get("Content-Range", "").startswith(f"bytes {offset}-")
            if is_contiguous and RemoteVersion.from_response(url, response) == version:
                return _receive_content(response, path, offset, version)
    with urlopen(url, timeout=TIMEOUT_SECONDS) as response:
        _start_download(url, response, path, has_checksum)


def _start_download(url: str, response: HTTPResponse, path: Path, has_checksum: bool) -> None:
    version = RemoteVersion.from_response(url, response)
    remove_download(path)
    require_disk_space(version.size, path.parent)
    path.touch()
    if has_checksum or _has_validator(response):
        write_json(_get_version_path(path), version)
    _receive_content(response, path, 0, version)


def _receive_content(
    response: HTTPResponse, path: Path, offset: int, version: RemoteVersion
) -> None:
    with path.open("r+b") as file, progress_bar() as bar:
        file.seek(offset)
        name = version.url.partition("?")[0].rpartition("/")[2]
        task = bar.add_task(f"{name} (MB)", total=version.size / 1e6 or None)
        while chunk := response.read1(2**20):
            file.write(chunk)
            bar.update(task, completed=file.tell() / 1e6)
            if file.tell() > MAX_BYTES:
                require_disk_space(file.tell(), path.parent)
        if file.tell() < version.size:
            raise OSError(f"the download ended after {file.tell():,} of {version.size:,} bytes")


@functools.cache
def _warn_once(message: str) -> None:
    say(f"warning: {message}")


def download_to_cache(url: str) -> Path:
    """Return a cached copy of what `url` serves now, or else of what it last served."""
    from filelock import FileLock

    # Named by the whole URL: many different files are called `best.pth`.
    name = hashlib.sha256(url.encode()).hexdigest()[:32]
    path = get_writable_cache_dir("downloads") / f"{name}.pth"
    partial_path = path.with_suffix(".download")
    with FileLock(path.with_suffix(".lock")):  # Every rank of a distributed run gets here.
        try:
            if path.exists():
                with urlopen(url, timeout=REVALIDATION_TIMEOUT_SECONDS) as response:
                    if RemoteVersion.from_response(url, response) == _read_version(path):
                        return path
            download_file(url, partial_path)
        except (OSError, HTTPException, ValueError) as error:
            cause = getattr(error, "reason", None) or error
            if not path.exists():
                raise UserError(
                    f"{url} cannot be downloaded: {cause}. Try again, or give a copy by its path; "
                    "for a backbone, with `--cfg-options model.backbone.init_cfg.checkpoint=FILE`."
                ) from error
            _warn_once(f"{url} cannot be downloaded ({cause}), so an earlier copy is used.")
            return path
        sync_file(partial_path)
        _get_version_path(path).unlink(missing_ok=True)
        partial_path.replace(path)
        with suppress(FileNotFoundError):
            _get_version_path(partial_path).replace(_get_version_path(path))
    return path
