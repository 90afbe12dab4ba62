"""`report`, `features` and `table` replace only their own files."""

# ruff: noqa: F811
import pytest

from mmdet_uav.analysis.comparison import Row, summarise, write_comparison
from mmdet_uav.cli.main import main
from mmdet_uav.core.errors import UserError
from mmdet_uav.utils.outputs import MANIFEST
from tests.inference.models import trained  # noqa: F401


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("report {0}/run", "index.html"),
        ("features {0}/run {0}/scenes/images/val/val_000.jpg --layers neck.merges.0", None),
        ("table kestrel_n_visdrone --data {0}/scenes", "table.csv"),
    ],
)
def test_user_file_is_kept(command, name, trained, tmp_path, capsys):
    (tmp_path / (name or "val_000_00_neck.merges.0_heat.jpg")).write_text("user data")
    assert main([*command.format(trained).split(), "--out", str(tmp_path)]) == 2
    assert "is not a recorded output" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["user data"]


def test_table_of_the_first_release_is_replaced_but_an_edited_one_is_not(tmp_path):
    comparison = dict(protocol="coco", rows=[summarise(Row("a", None), [])], notes=["first"])
    write_comparison(comparison, tmp_path)
    (tmp_path / MANIFEST).unlink()
    write_comparison(comparison | dict(notes=["second"]), tmp_path)
    assert "second" in (tmp_path / "table.md").read_text()
    (tmp_path / "table.md").write_text("edited")
    with pytest.raises(UserError, match=r"table\.md was edited"):
        write_comparison(comparison, tmp_path)
