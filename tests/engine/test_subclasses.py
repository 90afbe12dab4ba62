"""A third party's subclass resolves, and is folded, as its class attributes declare."""

import pytest
import torch
from mmengine.registry import MODELS, TASK_UTILS, TRANSFORMS
from mmyolo.models import YOLOv5Head, YOLOv8Head
from mmyolo.registry import MODELS as MMYOLO_MODELS

from mmdet_uav.apis.configs import load_config
from mmdet_uav.datasets.loading import FitImage, MosaicAffine, ObjectCrop
from mmdet_uav.engine.resolve import anchors_of, resolve_config
from mmdet_uav.engine.snapshot import fit_steps
from mmdet_uav.inference.fold import fold
from mmdet_uav.models.backbones.kestrel import KestrelNet
from mmdet_uav.models.heads.yolov5 import SparseYOLOv5Head

CHANGES = {"input_size": 320, "classes": ["car", "bus"]}


@pytest.fixture
def register_subclass(monkeypatch):
    def register(base, registry, **attributes):
        name = f"Custom{base.__name__}"
        monkeypatch.setitem(registry.module_dict, name, type(name, (base,), attributes))
        return name

    return register


@pytest.mark.parametrize("base", [SparseYOLOv5Head, YOLOv5Head])
@pytest.mark.parametrize("registry", [MODELS, MMYOLO_MODELS], ids=["mmengine", "mmyolo"])
def test_a_head_subclass_gets_yolov5_loss_weights(register_subclass, base, registry):
    options = CHANGES | {"model.bbox_head.type": register_subclass(base, registry)}
    head = resolve_config(load_config("gcl_yolo_n_visdrone", options)).model.bbox_head
    assert head.loss_cls.loss_weight == pytest.approx(0.5 * 2 / 80)
    assert head.loss_obj.loss_weight == pytest.approx((320 / 640) ** 2)


def test_an_anchor_free_head_subclass_keeps_its_loss_weights(register_subclass):
    options = CHANGES | {"model.bbox_head.type": register_subclass(YOLOv8Head, MODELS)}
    cfg = load_config("yolov8_s_visdrone", options | {"model.bbox_head.loss_cls.loss_weight": 0.5})
    assert resolve_config(cfg).model.bbox_head.loss_cls.loss_weight == 0.5


@pytest.mark.parametrize("base", [MosaicAffine, ObjectCrop])
def test_a_transform_subclass_follows_the_input_size(register_subclass, base):
    cfg = load_config("gcl_yolo_n_visdrone", CHANGES)
    cfg.train_dataloader.dataset.pipeline[0].type = register_subclass(base, TRANSFORMS)
    fit_type = register_subclass(FitImage, TRANSFORMS)
    for step in fit_steps(cfg):
        step["type"] = fit_type
    cfg = resolve_config(cfg)
    assert cfg.train_dataloader.dataset.pipeline[0]["size"] == 320
    assert [step["size"] for step in fit_steps(cfg)] == [320, 320]


def test_an_anchor_generator_subclass_has_anchors(register_subclass):
    name = register_subclass(TASK_UTILS.get("mmdet.YOLOAnchorGenerator"), TASK_UTILS)
    generator = dict(type=name, base_sizes=[[(3, 4)]])
    assert anchors_of(dict(bbox_head=dict(prior_generator=generator))) == [[(3, 4)]]


@pytest.mark.parametrize(
    ("attributes", "is_folded"),
    [
        (dict(has_plain_stem=True), True),
        (dict(forward=lambda self, x: KestrelNet.forward(self, x.sqrt())), False),
    ],
)
def test_normalization_folds_only_into_a_declared_stem(register_subclass, attributes, is_folded):
    name = register_subclass(KestrelNet, MODELS, **attributes)
    torch.manual_seed(0)
    cfg = load_config("kestrel_n_visdrone", {"model.backbone.type": name})
    model = MMYOLO_MODELS.build(cfg.model).eval()
    network = fold(model)
    assert (network.prepare is torch.Tensor.float) == is_folded
    images = torch.randint(256, (1, 3, 64, 64), dtype=torch.uint8)
    expected = model.backbone(model.data_preprocessor.normalize(images))
    torch.testing.assert_close(network.model.backbone(network.prepare(images)), expected)
