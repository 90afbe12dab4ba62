# ruff: noqa: F811
import io
import zipfile

import pytest

from mmdet_uav.apis.data import download_data
from mmdet_uav.core.errors import UserError
from mmdet_uav.datasets.source import open_data
from mmdet_uav.utils import download
from mmdet_uav.utils.locks import LOCK_NAME
from tests.builders import make_visdrone
from tests.http_server import server  # noqa: F401

VAL = "/VisDrone2019-DET-val.zip"


def list_names(directory):
    return [path.name for path in directory.iterdir() if path.name != LOCK_NAME]


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return stream.getvalue()


def test_download(tmp_path, server):
    root = make_visdrone(tmp_path / "origin", test_dev=1)
    for folder in root.iterdir():
        top = folder if "test" in folder.name else root
        files = {str(p.relative_to(top)): p.read_bytes() for p in folder.glob("*/*")}
        server.files[f"/{folder.name}.zip"] = zipped(files)
    for _ in range(2):
        download_data("VisDrone", tmp_path / "out", url=server.url)
        server.files.clear()  # The second run must ask for nothing.
    source = open_data(tmp_path / "out")
    assert [len(source.split(name)) for name in source.splits] == [4, 2, 1]
    assert len(list_names(tmp_path / "out")) == 3


SOUND = zipped({"images/a.jpg": "pixels", "annotations/a.txt": ""})


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (None, "404"),
        (b"<html>", "not a sound zip"),
        (SOUND.replace(b"pixels", b"pixelz"), "CRC"),
        (zipped({"readme.txt": ""}), "does not hold"),
        (zipped({"../a.txt": ""}), "outside the folder"),
        (b"0" * 2000, "over the limit"),
    ],
    ids=["absent", "page", "damaged", "other", "escaping", "huge"],
)
def test_a_failed_download_leaves_nothing(tmp_path, server, monkeypatch, body, message):
    monkeypatch.setattr(download, "MAX_BYTES", 1000)
    server.files[VAL] = body
    with pytest.raises(UserError, match=message):
        download_data("visdrone", tmp_path, ["val"], server.url)
    assert list_names(tmp_path) == []


@pytest.mark.parametrize(
    ("name", "message"),
    [("uavdt", "UAV-benchmark-M/"), ("UCAS_AOD", "PLANE/"), ("visdron", "mean 'visdrone'")],
)
def test_other_names_get_directions(name, message):
    with pytest.raises(UserError, match=message):
        download_data(name)


@pytest.mark.parametrize("has_etag", [True, False])
def test_interrupted_download_resumes(tmp_path, server, has_etag):
    server.files[VAL], server.truncated_byte_count, server.has_etag = SOUND, 10, has_etag
    with pytest.raises(UserError, match=r"ended after.*resume"):
        download_data("visdrone", tmp_path, ["val"], server.url)
    assert not (tmp_path / "VisDrone2019-DET-val").exists()
    server.truncated_byte_count, server.sent_byte_count = 0, 0
    download_data("visdrone", tmp_path, ["val"], server.url)
    assert server.sent_byte_count == 11
    assert (tmp_path / "VisDrone2019-DET-val/images/a.jpg").read_text() == "pixels"
    assert list_names(tmp_path) == ["VisDrone2019-DET-val"]
