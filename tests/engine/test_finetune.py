import torch

import mmdet_uav.registry  # noqa: F401

from mmengine.registry import MODELS  # isort: skip

from mmdet_uav.apis.configs import load_config
from mmdet_uav.engine.finetune import transfer_weights


def test_a_deeper_model_keeps_what_fits_and_names_what_starts_afresh():
    shallow = {"model.backbone.blocks": [0, 1, 1, 2, 2]}
    small, large = (MODELS.build(load_config("kestrel_n_visdrone", o).model) for o in (shallow, {}))
    old = small.state_dict()
    said = transfer_weights(large, dict(meta={}, state_dict=old), [], "N")
    assert "start afresh: backbone.stages." in said
    torch.testing.assert_close({name: large.state_dict()[name] for name in old}, old)
