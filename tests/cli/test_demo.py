import json

from mmdet_uav.cli.main import main


def test_the_demo_learns_and_draws_unseen_scenes(tmp_path, capsys):
    command = ["demo", "--work-dir", str(tmp_path), "--json"]
    assert main(command) == 0
    scores = json.loads(capsys.readouterr().out)
    assert scores["AP50"] >= 50 and scores["per_class"].keys() == {"car", "bus", "tank"}
    drawn = {path.name for path in (tmp_path / "drawn").glob("*.jpg")}
    assert drawn == {path.name for path in (tmp_path / "scenes/images/test").iterdir()}
    assert main(command) == 2  # The folder is taken.
