import shutil

import pytest
import torch

from mmdet_uav.apis.test import test as run_test
from mmdet_uav.core.errors import UserError
from tests.datasets.test_membership import add_image, make_dataset, record_run


def test_split_survives_edits_resume_and_fine_tuning(quick, tmp_path):
    data, run = make_dataset(tmp_path / "data", 10), tmp_path / "run"
    _, train, val = record_run(data)
    quick(run, data=data)
    add_image(data, min(train), int(min(train)), box_count=2)
    for runtime in (None, "torch"):
        assert run_test(run, data=data, device="cpu", runtime=runtime)["images"] == 2

    # A new split would replace the removed validation image with a training image.
    (data / "images" / f"{min(val)}.png").unlink()
    with pytest.raises(UserError, match=r"complete.*has since changed"):
        quick(run, data=data, resume=True)
    assert quick(run, data=data, resume=True, epochs=2).scores["images"] == 1
    assert torch.load(run / "best_epoch_1.pth")["meta"]["scores"]["images"] == 2
    assert quick(tmp_path / "tuned", data=data, weights=run).scores["images"] == 1


def test_resume_accepts_moved_data_and_refuses_other_data(quick, tmp_path):
    data, run = make_dataset(tmp_path / "data", 10), tmp_path / "run"
    quick(run, data=data)
    moved = shutil.copytree(data, tmp_path / "moved")
    assert quick(run, data=moved, resume=True).scores["images"] == 2
    config = (run / "resolved_config.py").read_text()
    for root in (tmp_path / "other", data):
        make_dataset(root, 10, first_seed=100)
        with pytest.raises(UserError, match=r"not the data that the run.*--weights"):
            quick(run, data=root, resume=True, epochs=2)
    assert (run / "resolved_config.py").read_text() == config
