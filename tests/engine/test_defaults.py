"""What a zoo name and a run directory imply."""

import shutil

import pytest

from mmdet_uav import zoo
from mmdet_uav.apis import test as test_api
from mmdet_uav.apis.configs import find_zoo_config, load_config
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.runs import find_weights
from mmdet_uav.engine.checkpoint import read_checkpoint


@pytest.mark.parametrize("name", zoo.names())
def test_a_zoo_name_gives_the_config_of_its_architecture(name):
    trained = read_checkpoint(find_weights(name))["meta"]["model"]
    assert load_config(find_zoo_config(name)).model.backbone.type == trained["backbone"]["type"]


def test_training_a_zoo_name_starts_from_its_weights_and_resumes(quick, tmp_path):
    frozen = {"optim_wrapper.optimizer.lr": 1e-9}
    quick(tmp_path, "kestrel-n", cfg_options=frozen)
    run = quick(tmp_path, "kestrel-n", cfg_options=frozen, epochs=2, resume=True)
    assert (tmp_path / "epoch_2.pth").is_file()
    initial = read_checkpoint(find_weights("kestrel-n"))["state_dict"]
    key = next(key for key, tensor in initial.items() if tensor.ndim == 4)
    trained = read_checkpoint(run.weights)["state_dict"][key]
    assert trained.allclose(initial[key].float(), atol=1e-3)


def test_a_run_is_tested_on_its_own_data(finished, data, tmp_path):
    expected = test_api.test(finished.work_dir, data=data, device="cpu")
    assert test_api.test(finished.work_dir, device="cpu") == expected
    shutil.copy(finished.weights, tmp_path)
    with pytest.raises(UserError, match="--data"):
        test_api.test(tmp_path)
    (tmp_path / "resolved_config.py").write_text(f"data_root = {str(tmp_path / 'moved')!r}")
    with pytest.raises(UserError, match="moved"):
        test_api.test(tmp_path)
