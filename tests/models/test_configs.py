"""One sweep over every shipped config."""

from pathlib import Path

import pytest
import torch
from mmengine import Config
from mmengine.optim import build_optim_wrapper

import mmdet_uav.registry  # noqa: F401

from mmdet.structures import DetDataSample  # isort: skip
from mmyolo.registry import MODELS  # isort: skip

from mmdet_uav.analysis.cost import model_cost
from mmdet_uav.engine.resolve import require_resolved
from mmdet_uav.engine.speed import accelerate
from mmdet_uav.models.detector import selection
from tests.models.test_baselines import UPSTREAM

ROOT = Path(__file__).parents[2] / "configs"
CONFIGS = {path.stem: path for path in sorted(ROOT.rglob("*.py")) if "_base_" not in path.parts}

# Worked out from the layer tables by arithmetic. A class costs 3 * (head channels + levels).
PARAMETERS = {
    "gcl_yolo_n_visdrone": 439_697,
    "gcl_yolo_s_visdrone": 1_645_707,
    "gcl_yolo_m_visdrone": 4_310_315,
    "gcl_yolo_l_visdrone": 8_786_491,
    "gcl_yolo_n_uavdt": 434_930,
    "gcl_yolo_s_uavdt": 1_636_236,
    "gcl_yolo_m_uavdt": 4_296_140,
    "gcl_yolo_l_uavdt": 8_767_612,
    "a1_visdrone": 3_707_487,
    "a2_visdrone": 6_244_379,
    "a2_a3_visdrone": 4_192_643,
    "a2_a4_visdrone": 3_874_563,
    "a2_a5_visdrone": 3_973_272,
    "a2_a6_visdrone": 1_645_707,
    "no_laterals_visdrone": 1_665_803,
    "lc_yolo_s_ucas_aod": 7_313_151,
    "lc_yolo_tiny_ucas_aod": 1_839_007,
    "lc_yolo_s_visdrone": 7_313_151 + 8 * 3 * (896 + 3),
    "lc_yolo_tiny_visdrone": 1_839_007 + 8 * 3 * (448 + 3),
    "lb_s_ucas_aod": 7_066_239,
    "lb_tiny_ucas_aod": 1_776_991,
    "clau_s_ucas_aod": 7_313_151,
    "clau_tiny_ucas_aod": 1_839_007,
    "yolov5_n_visdrone": 1_777_447,
    "yolov5_s_visdrone": 7_046_599,
    "yolov5_m_visdrone": 20_907_687,
    "yolov5_l_visdrone": 46_186_759,
    "yolov5_n_uavdt": 1_777_447 - 7 * 3 * (448 + 3),
    "yolov5_s_uavdt": 7_046_599 - 7 * 3 * (896 + 3),
    "yolov5_v50_n_ucas_aod": 1_776_991,
    "yolov5_v50_s_ucas_aod": 7_066_239,
    "yolov5_v50_m_ucas_aod": 21_060_447,
    "yolov5_v50_l_ucas_aod": 46_636_735,
    "yolov5_v50_n_visdrone": 1_776_991 + 8 * 3 * (448 + 3),
    "yolov5_v50_s_visdrone": 7_066_239 + 8 * 3 * (896 + 3),
    "yolov5_v50_m_visdrone": 21_060_447 + 8 * 3 * (1344 + 3),
    "yolov5_v50_l_visdrone": 46_636_735 + 8 * 3 * (1792 + 3),
}
SHORT = {
    f"{model}_short_visdrone": f"{model}_visdrone"
    for model in ("gcl_yolo_n", "lc_yolo_tiny", "yolov5_n")
}
PARAMETERS |= {short: PARAMETERS[published] for short, published in SHORT.items()}
# MMDetection's models have tests of their own, against upstream's configs.
STOCK = [name for name, base in UPSTREAM.items() if base.startswith("mmdet::")]
YOLOS = [name for name in CONFIGS if name not in STOCK]


@pytest.mark.parametrize("name", CONFIGS)
def test_config_is_resolved_and_keeps_enough_detections_to_be_scored(name):
    cfg = Config.fromfile(CONFIGS[name])
    require_resolved(cfg)
    rule = selection(cfg.model.test_cfg)
    assert rule.conf == (0.01 if name.startswith("kestrel") else 0.001)
    assert rule.max_det == cfg.test_evaluator.get("max_det", 500)


@pytest.mark.parametrize(("short", "published"), SHORT.items())
def test_the_short_configs_are_the_papers_networks_under_one_recipe(short, published):
    names = short, published, min(SHORT)
    own, paper, other = (Config.fromfile(CONFIGS[name]).to_dict() for name in names)
    for cfg in (own, paper):
        del cfg["model"]["bbox_head"]["loss_obj"]  # Its weight follows the input size.
    assert own.pop("model") == paper["model"]
    del other["model"]
    assert own == other


@pytest.mark.parametrize("name", YOLOS)
def test_config_has_its_size_trains_every_parameter_and_predicts(name):
    torch.manual_seed(0)
    cfg = Config.fromfile(CONFIGS[name])
    model = accelerate(MODELS.build(cfg.model))
    if not name.startswith(("kestrel", "yolov7", "yolov8", "yolox")):
        assert sum(p.numel() for p in model.parameters()) == PARAMETERS[name]

    wrapper = build_optim_wrapper(model, cfg.optim_wrapper)
    grouped = [id(p) for group in wrapper.optimizer.param_groups for p in group["params"]]
    assert sorted(grouped) == sorted(id(p) for p in model.parameters())
    for group in wrapper.optimizer.param_groups:
        assert not group["weight_decay"] or all(p.dim() > 1 for p in group["params"])

    images = torch.rand(2, 3, 64, 96)
    boxes = torch.tensor([[0, 0, 10, 10, 18, 20], [1, 1, 30, 20, 55, 50], [1, 0, 2, 2, 94, 62.0]])
    batch = {"bboxes_labels": boxes, "img_metas": [{"batch_input_shape": (64, 96)}] * 2}
    sum(model(images, batch, mode="loss").values()).backward()
    for parameter_name, parameter in model.named_parameters():
        assert parameter.grad.isfinite().all(), parameter_name
        # A shift that a softmax or a later BN cancels has no gradient but for rounding.
        # In upstream's heads, a level that no box is assigned to leaves its box layers idle.
        idle = name not in PARAMETERS and ("reg" in parameter_name or "_cls" in parameter_name)
        assert parameter.grad.any() or parameter_name.endswith("bias") or idle, parameter_name

    model.test_cfg.score_thr = 0.0
    meta = dict(pad_shape=(64, 96), ori_shape=(128, 192), scale_factor=(0.5, 0.5))
    found = model.eval()(images[:1], [DetDataSample(metainfo=meta)], mode="predict")[0]
    assert 0 < len(found.pred_instances) <= 500
    assert found.pred_instances.bboxes[:, 2].max() > 96


@pytest.mark.parametrize("name", [*PARAMETERS, "yolov7_tiny_visdrone", "yolov7_tiny_uavdt"])
def test_loss_weights_follow_yolov5s_rule(name):
    cfg = Config.fromfile(CONFIGS[name])
    head = cfg.model.bbox_head
    share = 3 / len(head.head_module.featmap_strides)
    weights = [head[loss].loss_weight / share for loss in ("loss_bbox", "loss_cls", "loss_obj")]
    expected = [0.05, 0.5 * head.head_module.num_classes / 80, (cfg.input_size / 640) ** 2]
    assert weights == pytest.approx(expected)


@pytest.mark.parametrize(
    ("name", "fused", "gflops", "attention"),
    [
        ("gcl_yolo_n_visdrone", 434_593, 3.08, 0),
        ("gcl_yolo_s_visdrone", 1_635_499, 10.37, 0),
        ("lc_yolo_tiny_ucas_aod", 1_834_191, 4.42 + 2.95 + 0.02, 2.95),  # 0.02 is LB's filter.
    ],
)
def test_cost_at_640(name, fused, gflops, attention):
    cost = model_cost(MODELS.build(Config.fromfile(CONFIGS[name]).model), 640)
    assert cost["params_fused"] == fused
    assert cost["gflops"] == pytest.approx(gflops, abs=0.011)
    assert cost["gflops_attention"] == pytest.approx(attention, abs=0.005)
