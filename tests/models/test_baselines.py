"""The comparison models against upstream's own configs for them."""

import copy

import pytest
import torch
from mmengine import Config

import mmdet_uav.registry  # noqa: F401

# isort: split
from mmdet.models.data_preprocessors import DetDataPreprocessor
from mmdet.structures import DetDataSample
from mmengine.logging import MessageHub
from mmengine.registry import MODELS, DefaultScope
from mmengine.structures import InstanceData

from mmdet_uav.analysis.cost import model_cost
from mmdet_uav.apis.configs import load_config
from mmdet_uav.engine.trees import dicts
from mmdet_uav.models.preprocessor import blank_samples

UPSTREAM = {
    "yolov7_tiny_visdrone": "mmyolo::yolov7/yolov7_tiny_syncbn_fast_8x16b-300e_coco.py",
    "yolov8_s_visdrone": "mmyolo::yolov8/yolov8_s_syncbn_fast_8xb16-500e_coco.py",
    "yolox_tiny_visdrone": "mmyolo::yolox/yolox_tiny_fast_8xb8-300e_coco.py",
    "tood_visdrone": "mmdet::tood/tood_r50_fpn_1x_coco.py",
    "vfnet_visdrone": "mmdet::vfnet/vfnet_r50_fpn_1x_coco.py",
    "tridentnet_visdrone": "mmdet::tridentnet/tridentnet_r50-caffe_1x_coco.py",
    "yolov3_ucas_aod": "mmdet::yolo/yolov3_d53_8xb8-ms-608-273e_coco.py",
    "retinanet_ucas_aod": "mmdet::retinanet/retinanet_r101_fpn_1x_coco.py",
    "faster_rcnn_ucas_aod": "mmdet::faster_rcnn/faster-rcnn_r101_fpn_1x_coco.py",
}
ROWS = torch.tensor([[0, 0, 10, 10, 28, 30], [0, 1, 30, 8, 85, 60], [0, 1, 60, 40, 70, 52.0]])


def pretrained(model):
    return [node["checkpoint"] for node in dicts(model) if node.get("type") == "Pretrained"]


@pytest.mark.parametrize("name", UPSTREAM)
def test_a_baseline_has_upstreams_weights_pretraining_and_losses(name, tmp_path):
    cfg = load_config(name)
    (child := tmp_path / "child.py").write_text(f"_base_ = {UPSTREAM[name]!r}")
    theirs, ours = Config.fromfile(child).model, cfg.model
    assert pretrained(ours) == pretrained(theirs)
    count = cfg.resolved_for.num_classes
    for node in dicts(theirs):
        if "num_classes" in node:
            node.num_classes = count
    if "yolov7" in name:  # Upstream's config works these out from its class count and anchors.
        theirs.bbox_head.loss_cls.loss_weight *= count / 80
        theirs.bbox_head.prior_generator = ours.bbox_head.prior_generator
    for model in (ours, theirs):
        if "rcnn" in (model.get("train_cfg") or ()):  # Fewer regions, for the time's sake.
            assert ours.train_cfg.rcnn.assigner == theirs.train_cfg.rcnn.assigner
            model.train_cfg.rcnn.sampler.num //= 32

    MessageHub.get_current_instance().update_info("epoch", 9)  # TOOD's second assigner.
    images, losses, state = torch.rand(1, 3, 64, 96), [], None
    batch = dict(inputs=images, data_samples=dict(bboxes_labels=ROWS))
    samples = MODELS.build(ours.data_preprocessor)(batch, True)["data_samples"]
    for parts in (ours, theirs):
        with DefaultScope.overwrite_default_scope("mmyolo"), torch.no_grad():
            model = MODELS.build(parts)
            model.load_state_dict(state := state or model.state_dict())
            torch.manual_seed(0)
            losses.append(model.parse_losses(model(images, copy.deepcopy(samples), "loss"))[1])
    assert losses[0]["loss"] > 0
    torch.testing.assert_close(*losses)


def test_an_unpacked_batch_is_what_upstreams_preprocessor_makes_of_packed_samples():
    settings = dict(mean=[120, 110, 100], std=[50, 60, 70], bgr_to_rgb=True)
    images = torch.randint(256, (3, 3, 32, 64), dtype=torch.uint8)
    rows = torch.cat((ROWS, torch.tensor([[2, 1, 1, 2, 3, 4.0]])))
    ours = MODELS.build(dict(type="SampleDataPreprocessor", **settings))
    actual = ours(dict(inputs=images, data_samples=dict(bboxes_labels=rows)), True)
    packed = [DetDataSample(gt_instances=InstanceData()) for _ in images]
    expected = DetDataPreprocessor(**settings)(dict(inputs=list(images), data_samples=packed), True)
    torch.testing.assert_close(actual["inputs"], expected["inputs"])
    truth = [sample.gt_instances for sample in actual["data_samples"]]
    assert [part.labels.tolist() for part in truth] == [[0, 1, 1], [], [1]]
    assert truth[2].bboxes.tolist() == [[1, 2, 3, 4]]
    assert blank_samples(images)[0].pad_shape == expected["data_samples"][0].pad_shape


def test_a_two_stage_model_is_counted_with_all_its_proposals():
    model = MODELS.build(load_config("faster_rcnn_ucas_aod", {"model.backbone.depth": 50}).model)
    full = model_cost(model, 64)["gflops"]
    model.test_cfg.rpn.max_per_img = 0
    each = 2 * 1024 * (256 * 7 * 7 + 1024 + 3 + 8)  # Two shared layers, 3 scores and 2 boxes.
    assert full - model_cost(model, 64)["gflops"] == pytest.approx(1000 * each / 1e9)
