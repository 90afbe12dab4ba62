"""The stand-alone ONNX graph: an image of any size in, its detections out.

It restates `fit_image`, `select_boxes`, `to_source` and `suppress_duplicates` in ONNX operators,
for users who have only a runtime. `Detector` cuts the bare network out again and calls those
functions themselves.
"""

import json
from pathlib import Path

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.postprocess import DUPLICATE_IOU, OWN_VOTE, VOTE_SCORE
from mmdet_uav.core.resize import STRIDE
from mmdet_uav.inference.card import DENSE, KEY, PIXELS, Card
from mmdet_uav.inference.libraries import require

onnx = require("onnx")

# One axis of OpenCV's bilinear resize: the two source indices, and their weights in 2048ths.
# ONNX's Resize rounds otherwise, and one grey level moves a score by more than 0.001.
# A position is an integer quotient plus a fraction, since OpenVINO computes doubles in float32.
_TAPS = """
    {a}_from = Gather(shape, {axis})
    {a}_to = Gather(scaled, {axis})
    {a}_denominator = Mul({a}_to, two)
    {a}_odd = Range(one, {a}_denominator, two)
    {a}_product = Mul({a}_odd, {a}_from)
    {a}_numerator = Sub({a}_product, {a}_to)
    {a}_quotient = Div({a}_numerator, {a}_denominator)
    {a}_multiple = Mul({a}_quotient, {a}_denominator)
    {a}_remainder = Sub({a}_numerator, {a}_multiple)
    {a}_quotient_f = Cast<to=1>({a}_quotient)
    {a}_remainder_f = Cast<to=1>({a}_remainder)
    {a}_denominator_f = Cast<to=1>({a}_denominator)
    {a}_fraction = Div({a}_remainder_f, {a}_denominator_f)
    {a}_place = Add({a}_quotient_f, {a}_fraction)
    {a}_floor = Floor({a}_place)
    {a}_share = Sub({a}_place, {a}_floor)
    {a}_fixed = Mul({a}_share, unit_f)
    {a}_round = Round({a}_fixed)
    {a}_flat = Cast<to=6>({a}_round)
    {a}_w1 = Reshape({a}_flat, {layout})
    {a}_w0 = Sub(unit, {a}_w1)
    {a}_last = Sub({a}_from, one)
    {a}_low = Cast<to=7>({a}_floor)
    {a}_high = Add({a}_low, one)
    {a}_i0 = Clip({a}_low, zero, {a}_last)
    {a}_i1 = Clip({a}_high, zero, {a}_last)
"""
_ROW = """
    row{n} = Gather<axis=0>(image, y_i{n})
    left{n} = Gather<axis=1>(row{n}, x_i0)
    right{n} = Gather<axis=1>(row{n}, x_i1)
    left{n}_i = Cast<to=6>(left{n})
    right{n}_i = Cast<to=6>(right{n})
    left{n}_w = Mul(left{n}_i, x_w0)
    right{n}_w = Mul(right{n}_i, x_w1)
    across{n} = Add(left{n}_w, right{n}_w)
    short{n} = Div(across{n}, c16)
    down{n} = Mul(short{n}, y_w{n})
    part{n} = Div(down{n}, c65536)
"""
_AROUND = """
around (uint8[height, width, 3] image) => (float[count, 4] boxes, float[count] scores,
                                           int64[count] labels)
<int64 zero = {{0}}, int64 one = {{1}}, int64 two = {{2}}, float stride = {{{stride}}},
 int64[1] first = {{0}}, int64[1] second = {{1}}, int64[4] xyxy = {{1, 0, 1, 0}},
 int64[3] y_layout = {{-1, 1, 1}}, int64[2] x_layout = {{-1, 1}}, int64[3] before = {{0, 0, 0}},
 int64[2] near = {{0, 1}}, int64[2] far = {{2, 3}}, int64[1] max_det = {{{max_det}}},
 double size = {{{size}}}, float unit_f = {{2048}}, float zero_f = {{0}},
 int32 unit = {{2048}}, int32 c2 = {{2}}, int32 c4 = {{4}}, int32 c16 = {{16}},
 int32 c65536 = {{65536}}, uint8 grey = {{{grey}}}, float[1] iou = {{{iou:.9f}}},
 float[1] conf = {{{conf:.9f}}}, float[1] duplicate_iou = {{{duplicate_iou:.9f}}}>
{{
    shape = Shape<end=2>(image)
    shape_d = Cast<to=11>(shape)
    tall = Gather(shape_d, first)
    wide = Gather(shape_d, second)
    longest = Max(tall, wide)
    ratio = Div(size, longest)
    exact = Mul(shape_d, ratio)
    rounded = Round(exact)
    whole = Cast<to=7>(rounded)
    scaled = Max(whole, one)
    {resize}
    parts = Add(part0, part1)
    nudged = Add(parts, c2)
    levels = Div(nudged, c4)
    resized = Cast<to=2>(levels)
    scaled_f = Cast<to=1>(scaled)
    cells = Div(scaled_f, stride)
    whole_cells = Ceil(cells)
    full = Mul(whole_cells, stride)
    after_f = Sub(full, scaled_f)
    after = Cast<to=7>(after_f)
    pads = Concat<axis=0>(before, after, first)
    padded = Pad(resized, pads, grey)
    {pixels} = Unsqueeze(padded, first)

    by_class = Transpose<perm=[0, 2, 1]>({dense_scores})
    {eligible}
    picks = NonMaxSuppression({dense_boxes}, eligible, max_det, iou, conf)
    picked = GatherND(eligible, picks)
    found = Shape(picked)
    wanted = Min(found, max_det)
    top_scores, order = TopK(picked, wanted)
    top = Gather(picks, order)
    top_labels = Gather<axis=1>(top, one)
    rows = Gather<axis=1>(top, two)
    candidates = Squeeze({dense_boxes}, first)
    kept = Gather(candidates, rows)
    {fitted}

    shape_f = Cast<to=1>(shape)
    factors = Div(scaled_f, shape_f)
    scale = Gather(factors, xyxy)
    limits = Gather(shape_f, xyxy)
    source = Div(fitted, scale)
    positive = Max(source, zero_f)
    clipped = Min(positive, limits)
    starts = Gather<axis=1>(clipped, near)
    ends = Gather<axis=1>(clipped, far)
    sides = Sub(ends, starts)
    shorter = ReduceMin<keepdims=0>(sides, second)
    inside = Greater(shorter, zero_f)
    {keep}
    boxes = Compress<axis=0>(clipped, keep)
    scores = Compress<axis=0>(top_scores, keep)
    labels = Compress<axis=0>(top_labels, keep)
}}
"""
# Class-agnostic NMS, as a mask. A placeholder row keeps every tensor non-empty.
_SUPPRESS_DUPLICATES = """
    box_pads = Constant<value_ints=[0, 0, 1, 0]>()
    padded_boxes = Pad(clipped, box_pads)
    padded_scores = Pad(top_scores, near)
    box_batch = Unsqueeze(padded_boxes, first)
    score_batch = Unsqueeze(padded_scores, near)
    row_count = Shape(padded_scores)
    row_limit = Add(max_det, second)
    distinct = NonMaxSuppression(box_batch, score_batch, row_limit, duplicate_iou, conf)
    distinct_rows = Gather<axis=1>(distinct, two)
    distinct_scores = Gather(padded_scores, distinct_rows)
    zeros = ConstantOfShape(row_count)
    scattered = ScatterElements(zeros, distinct_rows, distinct_scores)
    surviving_scores = Slice(scattered, first, wanted)
    is_distinct = Greater(surviving_scores, zero_f)
    keep = And(inside, is_distinct)
"""
_BEST_CLASS = """
    best = ReduceMax(by_class, second)
    is_best = Equal(by_class, best)
    eligible = Where(is_best, by_class, zero_f)
"""
# Each of K kept boxes against each of the M candidates that vote in any class.
_VOTE = """
    class_scores = Squeeze(eligible, first)
    highest = ReduceMax<keepdims=0>(class_scores, first)
    vote_score = Constant<value_float={vote_score:.9f}>()
    passes = Greater(highest, vote_score)
    voters = Compress<axis=0>(candidates, passes)
    voter_scores = Compress<axis=1>(class_scores, passes)
    pair_scores = Gather(voter_scores, top_labels)
    column = Unsqueeze(kept, second)
    kept_start, kept_end = Split<axis=2, num_outputs=2>(column)
    voter_start, voter_end = Split<axis=1, num_outputs=2>(voters)
    shared_start = Max(kept_start, voter_start)
    shared_end = Min(kept_end, voter_end)
    {areas}
    both = Add(kept_area, voter_area)
    union = Sub(both, shared_area)
    vote_iou = Constant<value_float={vote_iou:.9f}>()
    needed = Mul(union, vote_iou)
    overlaps = Greater(shared_area, needed)
    confident = Greater(pair_scores, vote_score)
    votes = And(overlaps, confident)
    weights = Where(votes, pair_scores, zero_f)
    own_vote = Constant<value_float={own_vote:.15f}>()
    own = Mul(kept, own_vote)
    others = MatMul(weights, voters)
    summed = Add(others, own)
    cast = ReduceSum(weights, second)
    total = Add(cast, own_vote)
    fitted = Div(summed, total)
"""
_AREA = """
    {box}_signed = Sub({box}_end, {box}_start)
    {box}_sides = Relu({box}_signed)
    {box}_width = Gather<axis=-1>({box}_sides, zero)
    {box}_height = Gather<axis=-1>({box}_sides, one)
    {box}_area = Mul({box}_width, {box}_height)
"""
_PREFIX = "around/"


def wrap(network: bytes, card: Card, conf: float) -> bytes:
    """Put the resize ahead of a traced network and NMS behind it, and the card inside."""
    resize = _TAPS.format(a="y", axis="zero", layout="y_layout")
    resize += _TAPS.format(a="x", axis="one", layout="x_layout")
    fitted = "fitted = Identity(kept)"
    if card.rule.vote_iou is not None:
        areas = "".join(_AREA.format(box=box) for box in ("kept", "voter", "shared"))
        limits = dict(vote_iou=card.rule.vote_iou, vote_score=VOTE_SCORE, own_vote=OWN_VOTE)
        fitted = _VOTE.format(areas=areas, **limits)
    keeps_duplicates = card.rule.is_scoring_threshold(conf)
    text = _AROUND.format(
        keep="keep = Identity(inside)" if keeps_duplicates else _SUPPRESS_DUPLICATES,
        duplicate_iou=max(DUPLICATE_IOU, card.rule.iou),
        fitted=fitted,
        resize=resize + _ROW.format(n=0) + _ROW.format(n=1),
        eligible="eligible = Identity(by_class)" if card.rule.multi_label else _BEST_CLASS,
        stride=STRIDE,
        size=card.input_size,
        grey=card.pad_value,
        conf=conf,
        iou=card.rule.iou,
        max_det=card.rule.max_det,
        pixels=PIXELS,
        dense_boxes=DENSE[0],
        dense_scores=DENSE[1],
    )
    around = onnx.parser.parse_graph(text)
    public = {PIXELS, *DENSE, *(value.name for value in (*around.input, *around.output))}
    for constant in around.initializer:
        constant.name = _PREFIX + constant.name
    for node in around.node:
        node.name = _PREFIX + node.output[0]
        for names in (node.input, node.output):
            names[:] = [name if name in public else _PREFIX + name for name in names]

    model = onnx.load_from_string(network)
    inner = model.graph
    cut = 1 + next(i for i, node in enumerate(around.node) if PIXELS in node.output)
    model.graph.CopyFrom(
        onnx.helper.make_graph(
            [*around.node[:cut], *inner.node, *around.node[cut:]],
            "detector",
            around.input,
            around.output,
            [*around.initializer, *inner.initializer],
            value_info=[*inner.input, *inner.output],
        )
    )
    metadata = {KEY: card.to_json(), "classes": json.dumps(card.classes)}
    onnx.helper.set_model_props(model, metadata)
    return model.SerializeToString()


def unwrap(exported: bytes, origin: Path) -> tuple[bytes, Card]:
    """Return the network and the card that `wrap` was given."""
    model = onnx.load_from_string(exported)
    card = Card.from_json({p.key: p.value for p in model.metadata_props}.get(KEY), origin)
    graph = model.graph
    if any(tensor.external_data for tensor in graph.initializer):
        raise UserError(f"{origin} keeps its weights in other files, which an export never does.")
    nodes, constants = (
        [part for part in parts if not part.name.startswith(_PREFIX)]
        for parts in (graph.node, graph.initializer)
    )
    values = {value.name: value for value in graph.value_info}
    outputs = [values[name] for name in DENSE]
    graph.CopyFrom(onnx.helper.make_graph(nodes, "network", [values[PIXELS]], outputs, constants))
    return model.SerializeToString(), card
