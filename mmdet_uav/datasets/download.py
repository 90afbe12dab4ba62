"""Fetch VisDrone, and say how to get the sets that have no direct link."""

import http.client
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from mmdet_uav.core.console import progress_bar
from mmdet_uav.core.errors import UserError
from mmdet_uav.datasets.readers import visdrone
from mmdet_uav.utils.download import download_file, remove_download, require_disk_space
from mmdet_uav.utils.locks import lock_directory
from mmdet_uav.utils.outputs import OutputDirectory

VISDRONE_URL = "https://github.com/ultralytics/assets/releases/download/v0.0.0"
VISDRONE_SPLITS = ("train", "val", "test-dev")

BY_HAND = {
    "uavdt": """\
UAVDT has no direct link. Get UAV-benchmark-M and UAV-benchmark-MOTD_v1.0 from its authors' page,
https://sites.google.com/view/grli-uavdt, and unpack them side by side:
  UAVDT/UAV-benchmark-M/M0101/img000001.jpg
  UAVDT/UAV-benchmark-MOTD_v1.0/GT/M0101_gt_whole.txt and M0101_gt_ignore.txt""",
    "ucas-aod": """\
UCAS-AOD has no direct link. https://github.com/ming71/UCAS-AOD-benchmark says where to get it.
Unpack it so that each image lies beside its text file:
  UCAS_AOD/CAR/P0001.png and P0001.txt
  UCAS_AOD/PLANE/P0001.png and P0001.txt""",
}


def visdrone_folder(root: Path, split: str) -> Path:
    return root / f"VisDrone2019-DET-{split}"


def download_visdrone(folder: Path, base_url: str) -> None:
    """Fetch `<base_url>/<folder's name>.zip` as `folder`, which appears whole or not at all."""
    url = f"{base_url.rstrip('/')}/{folder.name}.zip"
    if not url.startswith(("https://", "http://")):
        raise UserError(f"The address must start with https:// or http://, not {base_url!r}.")
    archive = folder.with_name(f".{folder.name}.zip.download")
    message = f"Another process is downloading into {folder.parent}."
    with OutputDirectory(folder.parent).stage() as unpacked, lock_directory(folder.parent, message):
        try:
            download_file(url, archive, has_checksum=True)
        except (OSError, ValueError, http.client.HTTPException) as error:
            raise _describe_failure(url, error, archive) from None
        try:
            _unpack(archive, unpacked / "content")
            _split_in(unpacked / "content").rename(folder)
        except (OSError, ValueError) as error:
            if isinstance(error, ValueError):  # The archive is invalid; the disk is not at fault.
                remove_download(archive)
            raise _describe_failure(url, error, archive) from None
        remove_download(archive)


def _describe_failure(url: str, error: Exception, archive: Path) -> UserError:
    retry = "Try again" + " to resume the download" * archive.exists()
    return UserError(
        f"Could not get {url}: {error}. {retry}, give a mirror with --url, or unpack the zip into "
        f"{archive.parent} yourself."
    )


def _unpack(file: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(file) as archive, progress_bar() as bar:
            members = archive.infolist()
            require_disk_space(sum(member.file_size for member in members), file.parent)
            for member in bar.track(members, description="Unpacking"):
                path = PurePosixPath(member.filename.replace("\\", "/"))
                if path.is_absolute() or ".." in path.parts:
                    raise UserError(f"its entry {member.filename!r} points outside the folder")
                archive.extract(member, folder)  # checks the CRC, and never makes a link
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise UserError(f"it is not a sound zip file ({error})") from None


def _split_in(folder: Path) -> Path:
    """Some of the zips hold the split's folder, and some only its contents."""
    for place in (folder, *folder.glob("VisDrone*")):
        if visdrone.is_split(place) and (place / "images").is_dir():
            return place
    raise UserError("it does not hold VisDrone's images and annotations folders")
