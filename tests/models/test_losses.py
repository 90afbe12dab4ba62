"""The box loss, and the heads' assignment and losses."""

import math

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from mmdet_uav.apis.configs import load_config
from mmdet_uav.core.errors import UserError
from mmdet_uav.engine.speed import accelerate
from mmdet_uav.models import FocalEIoULoss, KestrelHead
from mmdet_uav.models.assigners.anchor_ratio import match_anchors
from mmdet_uav.models.assigners.nearby import align

from mmyolo.registry import MODELS  # isort: skip

# Corners (0, 0, 4, 2) and (2, 0, 5, 4): they share 4 of 16, in a hull of 5 by 4.
PRED, TRUE = [2.0, 1, 4, 2], [3.5, 2, 3, 4]
EIOU = 1 / 4 - (1.5**2 + 1) / 41 - 1 / 25 - 4 / 16


@pytest.mark.parametrize(("gamma", "factor"), [(0.5, 0.5), (0, 1), (2, 1 / 16)])
def test_focal_eiou_by_hand(gamma, factor):
    loss, eiou = FocalEIoULoss(gamma, loss_weight=3)(torch.tensor([PRED]), torch.tensor([TRUE]))
    assert eiou.tolist() == pytest.approx([EIOU])
    assert loss.item() == pytest.approx(3 * factor * (1 - EIOU))


def test_focal_eiou_takes_corners_weights_and_no_boxes():
    loss = FocalEIoULoss(bbox_format="xyxy", return_iou=False)
    pred, true = torch.tensor([[0.0, 0, 4, 2]] * 2), torch.tensor([[2.0, 0, 5, 4]] * 2)
    weighted = loss(pred, true, weight=torch.tensor([1.0, 3]), avg_factor=8)
    assert weighted.item() == pytest.approx(0.5 * (1 - EIOU) * 4 / 8)
    assert loss(pred[:0], true[:0]).item() == 0
    with pytest.raises(UserError, match="ciou"):
        FocalEIoULoss(iou_mode="ciou")


def test_the_focal_factor_carries_no_gradient():
    pred = torch.tensor([PRED, [50, 50, 2, 2]], requires_grad=True)
    focal, plain = (
        torch.autograd.grad(FocalEIoULoss(gamma)(pred, torch.tensor([TRUE] * 2))[0], pred)[0]
        for gamma in (0.5, 0)
    )
    torch.testing.assert_close(focal[0], plain[0] * 0.5)
    assert not focal[1].any() and plain[1].any()


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_half_precision_boxes_give_float32s_loss(dtype):
    true = torch.tensor([[8.0, 8, 2, 2], [256, 256, 400, 400]] * 3)
    exact = true.clone()
    exact[2:4, 0] += 1024
    exact[4:, 0] += torch.tensor([1, 128])
    exact = exact.to(dtype).float().requires_grad_()
    half = exact.detach().to(dtype).requires_grad_()
    losses = [FocalEIoULoss()(pred, true.to(pred.dtype))[0] for pred in (half, exact)]
    sum(losses).backward()
    torch.testing.assert_close(*losses)
    torch.testing.assert_close(half.grad.float(), exact.grad, rtol=0.01, atol=1e-6)


def random_targets(count, images, width, height, classes):
    size = (torch.rand(count, 2) * 4).exp() + 1
    low = torch.rand(count, 2) * (torch.tensor([width, height]) - size)
    ids = [torch.randint(n, (count,)) for n in (images, classes)]
    return torch.column_stack((*ids, low, low + size))


def build_head(kind="SparseYOLOv5Head", name="gcl_yolo_n_visdrone", classes=10):
    cfg = load_config(name).model.bbox_head
    cfg.head_module.num_classes = classes
    return MODELS.build({**cfg, "type": kind, "_scope_": "mmyolo"})


@pytest.mark.parametrize("name", ["gcl_yolo_n_visdrone", "yolov5_n_visdrone"])
@pytest.mark.parametrize(("count", "classes"), [(0, 3), (1, 3), (40, 1), (150, 10)])
def test_sparse_head_equals_the_stock_head(name, count, classes):
    torch.manual_seed(count)
    ours, stock = (build_head(kind, name, classes) for kind in ("SparseYOLOv5Head", "YOLOv5Head"))
    stock.load_state_dict(ours.state_dict())
    shapes = zip(ours.head_module.in_channels, ours.featmap_strides, strict=True)
    maps = [torch.randn(2, c, 64 // s, 128 // s, requires_grad=True) for c, s in shapes]
    targets = random_targets(count, 2, 128, 64, classes)
    results = []
    for head in (ours, stock):
        batch = {"bboxes_labels": targets.clone(), "img_metas": [{"batch_input_shape": (64, 128)}]}
        losses = {key: value.sum() for key, value in head.loss(maps, batch).items()}
        results.append(
            (losses, torch.autograd.grad(sum(losses.values()), [*maps, *head.parameters()]))
        )
    torch.testing.assert_close(*results, rtol=1e-4, atol=1e-6)


@given(st.integers(0, 1000))
def test_a_crowd_loses_no_box_and_takes_a_bounded_number_of_matches(seed):
    torch.manual_seed(seed)
    targets = random_targets(3015, 4, 1024, 1024, 10)
    targets[:, 0] = torch.tensor([0] * 3000 + [1, 2, 3] * 5)
    targets[:, 1] = torch.arange(3015)  # The label names the box.
    anchors = torch.tensor([[1.0, 1], [2, 2], [4, 4]])
    sides = (targets[:, 4:] - targets[:, 2:4]) / 4
    fits = sum(((sides < 4 * a) & (sides > a / 4)).all(1) for a in anchors)
    matches = match_anchors(targets, anchors, 4, (256, 256), 4, 0.5)
    counts = matches.labels[matches.pos_mask].bincount(minlength=3015)
    assert ((counts >= fits) & (counts <= 5 * fits)).all()  # 3 cells, or 5 on a grid line
    assert torch.equal(matches.slots // (256 * 256 * 3), targets[matches.labels, 0].long())


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_half_precision_targets_are_matched_as_float32s(dtype):
    targets = torch.tensor([[0, 0, 8, 8, 10, 10], [0, 1, 16, 16, 416, 416.0]])
    anchors = torch.tensor([[1.0, 1], [80, 80]])
    half, exact = (
        match_anchors(t, anchors, 4, (128, 128), 4, 0.5) for t in (targets.to(dtype), targets)
    )
    assert set(exact.labels[exact.pos_mask].tolist()) == {0, 1}
    torch.testing.assert_close(half, exact)


def test_alignment_by_hand():
    slots = torch.tensor([[0, 1, 2], [2, 3, 4]])
    ious = torch.tensor([[0.1, 0.4, 0.8], [0.9, 0.45, 0.0]])
    labels = align(slots, torch.ones(2, 3), ious, top_k=2, slot_count=5)
    # The second object overlaps slot 2 more, so the first keeps only slot 1.
    torch.testing.assert_close(labels, torch.tensor([[0, 0.4, 0], [0.9, 0.9 / 8, 0]]))


def test_kestrel_head_decodes_and_scores_a_known_cell():
    head = KestrelHead(1, [4], strides=[8], subcells=[2], size_limits=[], top_k=1)
    head.eval()  # So that the features stay 0.
    head.class_outputs[0].bias.data = torch.tensor([-30.0, -30, -30, 0])
    features = [torch.zeros(1, 4, 1, 1)]
    boxes, scores = head.decode(*head(features))
    assert scores.argmax().item() == 3  # The lower right cell, whose centre is (6, 6).
    assert boxes[0, 3].tolist() == [-2, -2, 14, 14] and boxes[0, 1].tolist() == [-2, -6, 14, 10]

    # A box of 8 on that centre has an IoU of 1/4, which is its label and the box loss's weight.
    losses = head.loss(features, {"bboxes_labels": torch.tensor([[0, 0, 2, 2, 10, 10.0]])})
    assert losses["loss_cls"].item() == pytest.approx(math.log(2))
    assert losses["loss_bbox"].item() == pytest.approx(3 * 0.25 * 0.75)
    assert head.loss(features, {"bboxes_labels": torch.zeros(0, 6)})["loss_bbox"].item() == 0


@given(st.integers(0, 1000))
def test_kestrels_loss_looks_at_the_cells_that_decode_puts_around_each_object(seed):
    torch.manual_seed(seed)
    head = KestrelHead(3, [4, 4]).eval()
    values, logits = head([torch.zeros(1, 4, 10, 14), torch.zeros(1, 4, 5, 7)])
    decoded = head.decode(values, logits)[0][0]  # With no offsets, each box is centred on its cell.
    centres, sides = torch.rand(20, 2) * torch.tensor([112, 80]), 2 + 80 * torch.rand(20, 2)
    targets = torch.cat((torch.zeros(20, 2), centres - sides / 2, centres + sides / 2), 1)
    _, slots, _, inside = head._candidates(targets, values)
    stride = torch.where(sides.prod(1) >= 44**2, 16, 4)[:, None, None]
    looked_at = decoded[slots]
    assert (looked_at[..., 2:] - looked_at[..., :2] == 4 * stride).all()
    steps = ((looked_at[..., :2] + looked_at[..., 2:]) / 2) // stride - centres[:, None] // stride
    square = torch.cartesian_prod(*[torch.arange(-2.0, 3)] * 2).expand_as(steps)
    assert torch.equal(steps[inside], square[inside]) and inside[:, 12].all()


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("gcl_yolo_n_visdrone", "SparseYOLOv5Head"),
        ("yolov5_n_visdrone", "SparseYOLOv5Head"),
        ("yolov5_n_visdrone", "YOLOv5Head"),
        ("kestrel_n_visdrone", "KestrelHead"),
    ],
)
def test_under_mixed_precision_each_heads_loss_is_float32_and_close_to_it(name, kind, dtype):
    torch.manual_seed(0)
    head = accelerate(
        MODELS.build({**load_config(name).model.bbox_head, "type": kind, "_scope_": "mmyolo"})
    )
    shapes = zip(load_config(name).model.bbox_head.get("in_channels", ()), (8, 16), strict=True)
    if kind != "KestrelHead":
        shapes = zip(head.head_module.in_channels, head.featmap_strides, strict=True)
    maps = [torch.randn(1, c, 416 // s, 416 // s) for c, s in shapes]
    # The area of the second is past float16's range.
    targets = torch.tensor([[0, 0, 401, 401, 403, 403], [0, 1, 8, 8, 408, 408.0]])
    results = []
    for mixed in (True, False):
        batch = {"bboxes_labels": targets.clone(), "img_metas": [{"batch_input_shape": (416, 416)}]}
        with torch.autocast("cpu", dtype, mixed):
            results.append(head.loss(maps, batch))
        grads = torch.autograd.grad(sum(results[-1].values()), list(head.parameters()))
        assert all(grad.isfinite().all() for grad in grads)
    torch.testing.assert_close(*results, rtol=0.05, atol=1e-4)
