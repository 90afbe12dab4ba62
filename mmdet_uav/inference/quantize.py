"""INT8, calibrated on a data set's training images.

Each runtime gets NNCF's own form for it. OpenVINO can load the ONNX form, but on GCL-YOLO it then
loses over a third of the AP50 that ONNX Runtime gets from the same file.
"""

import logging
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout
from typing import Any

import numpy as np

from mmdet_uav.core.images import read_image
from mmdet_uav.core.records import ImageRecord
from mmdet_uav.core.resize import fit_image
from mmdet_uav.datasets.loading.cache import ImageCache
from mmdet_uav.inference.card import PIXELS, Card
from mmdet_uav.inference.libraries import require

CALIBRATION_IMAGES = 64

Node = tuple[str, str, Iterable[str], Iterable[str]]  # Name, kind, inputs and outputs.


def quantize_onnx(network: bytes, card: Card, records: Sequence[ImageRecord]) -> bytes:
    """Return a traced network with 8-bit convolutions."""
    require("onnxruntime")
    model = require("onnx").load_from_string(network)
    nodes = [(node.name, node.op_type, node.input, node.output) for node in model.graph.node]

    def inputs(image: np.ndarray) -> dict[str, np.ndarray]:
        return {PIXELS: fit_image(image, card.input_size, card.pad_value)[0][None]}

    return _quantize(model, nodes, records, inputs).SerializeToString()


def quantize_openvino(model: Any, records: Sequence[ImageRecord]) -> Any:
    """Return a stand-alone OpenVINO model with 8-bit convolutions."""
    nodes: list[Node] = []
    for op in model.get_ordered_ops():
        name, sources = op.friendly_name, [p.get_node().friendly_name for p in op.input_values()]
        outputs = [name, *(alias for port in op.outputs() for alias in port.names)]
        nodes.append((name, op.get_type_name(), sources, outputs))
    return _quantize(model, nodes, records, lambda image: image)


def _quantize(
    model: Any, nodes: Sequence[Node], records: Sequence[ImageRecord], inputs: Callable
) -> Any:
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)  # It misses CUDA.
    nncf = require("nncf")
    nncf.set_log_level(logging.ERROR)
    picks = np.linspace(0, len(records) - 1, min(len(records), CALIBRATION_IMAGES)).astype(int)
    resizing = _upstream(nodes, lambda node: PIXELS in node[3])
    network = _upstream(nodes, lambda node: node[1] in ("Conv", "Convolution"))
    exact = [name for name, *_ in nodes if name in resizing or name not in network]
    with redirect_stdout(sys.stderr):  # NNCF prints its bars to standard output.
        return nncf.quantize(
            model,
            nncf.Dataset([records[i] for i in picks], lambda record: inputs(_read_pixels(record))),
            subset_size=len(picks),
            preset=nncf.QuantizationPreset.MIXED,
            ignored_scope=nncf.Scope(names=exact, validate=False),
            # 7-bit weights, since the 8-bit sums of a CPU without VNNI would saturate.
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                overflow_fix=nncf.OverflowFix.ENABLE
            ),
        )


def _read_pixels(record: ImageRecord) -> np.ndarray:
    if record.window:
        return np.array(ImageCache(max(record.width, record.height))(record))
    return read_image(record.path)


def _upstream(nodes: Sequence[Node], is_end: Callable[[Node], bool]) -> set[str]:
    """The names of the ends, and of every node whose values reach one."""
    needed, names = set[str](), set()
    for node in reversed(nodes):
        name, _, inputs, outputs = node
        if is_end(node) or needed.intersection(outputs):
            needed.update(inputs)
            names.add(name)
    return names
