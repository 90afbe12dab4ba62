# ruff: noqa: F811
import pytest

from mmdet_uav.core.errors import UserError
from mmdet_uav.utils.download import download_to_cache
from tests.http_server import server  # noqa: F401


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MMDET_UAV_CACHE", str(tmp_path))


@pytest.mark.parametrize("has_etag", [True, False])
def test_cache_follows_the_server_and_outlives_it(server, has_etag, capsys):
    url, server.has_etag = f"{server.url}/best.pth", has_etag
    for content in (b"first", b"other"):
        server.files["/best.pth"] = content
        assert download_to_cache(url).read_bytes() == content
    server.files.clear()
    assert download_to_cache(url).read_bytes() == b"other"
    assert "an earlier copy is used" in capsys.readouterr().err


def test_unchanged_file_is_not_downloaded_again(server):
    server.files["/a"] = b"content"
    inode = download_to_cache(f"{server.url}/a").stat().st_ino
    assert download_to_cache(f"{server.url}/a").stat().st_ino == inode


@pytest.mark.parametrize("has_etag", [True, False])
@pytest.mark.parametrize("has_ranges", [True, False])
@pytest.mark.parametrize("content", [b"0123456789", b"abcdefghij", b"abc"])
def test_download_resumes_only_the_same_content(server, content, has_ranges, has_etag):
    server.has_ranges, server.has_etag = has_ranges, has_etag
    server.files["/a"], server.truncated_byte_count = b"0123456789", 3
    with pytest.raises(UserError, match="ended after 7 of 10 bytes"):
        download_to_cache(f"{server.url}/a")
    server.files["/a"], server.truncated_byte_count, server.sent_byte_count = content, 0, 0
    assert download_to_cache(f"{server.url}/a").read_bytes() == content
    if content == b"0123456789":
        assert server.sent_byte_count == (4 if has_ranges and has_etag else 10)
