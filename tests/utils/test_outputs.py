import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.files import replacing
from mmdet_uav.utils.outputs import MANIFEST, OutputDirectory, hash_file


def write_group(path, files, group="group"):
    with OutputDirectory(path).create_group(group) as directory:
        for name, text in files.items():
            (directory / name).parent.mkdir(exist_ok=True)
            (directory / name).write_text(text)


def read_files(path):
    files = (file for file in path.rglob("*") if file.is_file() and file.name != MANIFEST)
    return {file.relative_to(path).as_posix(): file.read_text() for file in files}


NAMES = st.sampled_from(["a", "b", "sub/c", "sub/d"])
STEP = st.tuples(st.sampled_from(["user", "first", "second"]), st.sets(NAMES, min_size=1))


@given(st.lists(STEP, max_size=8))
def test_runs_and_user_edits_match_a_dictionary_model(steps):
    expected, owners = {}, {}
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory)
        for index, (author, names) in enumerate(steps):
            files = dict.fromkeys(names, str(index))
            if author == "user":
                for name, text in files.items():
                    (path / name).parent.mkdir(exist_ok=True)
                    (path / name).write_text(text)
            elif any(owners.get(name) == "user" for name in names):
                with pytest.raises(UserError, match="is not replaced"):
                    write_group(path, files, author)
                files = {}
            else:
                write_group(path, files, author)
                expected = {k: text for k, text in expected.items() if owners[k] != author}
            expected |= files
            owners = {name: author if name in files else owners[name] for name in expected}
            assert read_files(path) == expected


def test_copied_directory_stays_owned_and_the_manifest_does_not_grow(tmp_path):
    write_group(tmp_path / "original", {"a": "0"})
    copy = shutil.copytree(tmp_path / "original", tmp_path / "copy", copy_function=shutil.copyfile)
    for text in "123":
        write_group(copy, {"a": text})
    assert (copy / MANIFEST).stat().st_size == (tmp_path / "original" / MANIFEST).stat().st_size


def test_symlink_and_directory_are_not_replaced(tmp_path):
    write_group(tmp_path, {"a": "0", "b": "0"})
    (tmp_path / "a").unlink()
    (tmp_path / "a").symlink_to("b")
    (tmp_path / "c").mkdir()
    for name in "ac":
        with pytest.raises(UserError, match="is not replaced"):
            write_group(tmp_path, {name: "1"})


def test_damaged_manifest_lines_affect_no_other_file(tmp_path):
    write_group(out := tmp_path / "out", {"a": "0"})
    (outside := tmp_path / "outside").write_text("user data")
    with (out / MANIFEST).open("ab") as manifest:
        record = json.dumps(["../outside", "group", hash_file(outside)])
        manifest.write(f"\n{record}\n3\n".encode() + b'\xff\n["b", "gro')
    write_group(out, {"b": "1"})
    write_group(out, {"b": "2"})
    assert read_files(tmp_path) == {"outside": "user data", "out/b": "2"}


def test_concurrent_runs_keep_each_others_files(tmp_path):
    first = OutputDirectory(tmp_path)
    with first.create("a", "first") as path:
        path.write_text("0")
        write_group(tmp_path, {"b": "0"}, "second")
    first.remove_stale({"first"})
    assert all(map(OutputDirectory(tmp_path).is_owned, "ab"))


@pytest.mark.parametrize("next_run", ["outputs", "cache"])
def test_next_run_removes_a_killed_runs_temporary_files(next_run, tmp_path):
    code = (
        "import os, pathlib, sys; from mmdet_uav.core.files import replacing\n"
        "with replacing(pathlib.Path(sys.argv[1])) as path: path.write_text('0'); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", code, tmp_path / "a"]).returncode == 9
    assert "0" in read_files(tmp_path).values()
    if next_run == "outputs":
        write_group(tmp_path, {"b": "1"})
    else:
        with replacing(tmp_path / "b") as path:
            path.write_text("1")
    assert {path.name for path in tmp_path.iterdir()} - {MANIFEST} == {"b"}
