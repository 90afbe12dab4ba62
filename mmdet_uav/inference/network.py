"""A checkpoint as a PyTorch network: loading it, running it and tracing it."""

import mmdet_uav.registry  # noqa: F401  # isort: skip

import io
import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from mmdet.models.detectors import BaseDetector
from mmengine import ConfigDict
from mmengine.logging import MMLogger
from mmengine.registry import MODELS

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.postprocess import Dense, Selection
from mmdet_uav.core.resize import MAX_SIZE
from mmdet_uav.engine.checkpoint import load_exactly, read_checkpoint
from mmdet_uav.engine.logs import quieten
from mmdet_uav.inference.card import DENSE, PIXELS, Card, get_calibration
from mmdet_uav.inference.fold import fold
from mmdet_uav.inference.runtimes import Unfit
from mmdet_uav.inference.stock import StockNetwork
from mmdet_uav.models.detector import UAVDetector, has_plain_nms, selection
from mmdet_uav.models.layers.clau import CLAU

OPSET = 18
GLOBAL_ATTENTION_SIZE = 1600  # A matrix of 1.6 GB; it grows with the fourth power of the side.


def load_model(model: str | Path) -> tuple[BaseDetector, Card]:
    """Build the model in a checkpoint, run folder or URL, on the CPU and in eval mode."""
    quieten(MMLogger.get_current_instance())
    checkpoint = read_checkpoint(model)
    meta = checkpoint["meta"]
    built = MODELS.build(ConfigDict({"_scope_": "mmyolo", **meta["model"]}))
    if not (hasattr(built.data_preprocessor, "normalize") and has_plain_nms(built.test_cfg)):
        raise UserError(
            f"{model} does not have plain NMS and one of our data preprocessors. Run it with "
            "`mmdet-uav test`, or with mmdet.apis and the run's resolved_config.py."
        )
    load_exactly(built, checkpoint, model)
    if not all(weight.isfinite().all() for weight in built.state_dict().values()):
        raise UserError(f"{model} holds weights that are not finite.")
    attends = any(isinstance(m, CLAU) and m.window is None for m in built.modules())
    return built.eval(), Card(
        classes=tuple(meta["dataset_meta"]["classes"]),
        input_size=meta["input_size"],
        pad_value=meta["pad_value"],
        rule=selection(built.test_cfg),
        max_graph_size=GLOBAL_ATTENTION_SIZE if attends else MAX_SIZE,
        cost={},
        trained_on=meta.get("trained_on"),
        **get_calibration(meta),
    )


def fastest_network(built: BaseDetector, card: Card) -> torch.nn.Module:
    """Return what takes fitted uint8 images (B, H, W, 3) to candidates' boxes and scores."""
    return fold(built) if isinstance(built, UAVDetector) else StockNetwork(built, len(card.classes))


class TorchRuntime:
    """Runs a network on the CPU, in float32."""

    name = "PyTorch on cpu"

    def __init__(self, network: torch.nn.Module, card: Card) -> None:
        self.card = card
        self._network = network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    @torch.inference_mode()
    def __call__(self, images: Sequence[np.ndarray], rule: Selection | None = None) -> list[Dense]:
        outputs = self._network(torch.from_numpy(np.stack(images)))
        return list(zip(*(output.numpy() for output in outputs), strict=True))


def trace(built: BaseDetector, origin: str | Path) -> bytes:
    """Return the folded network as ONNX, for one image of any fitted size.

    This is torch's tracing exporter, which takes a second or two where the newer one takes many.
    """
    if not isinstance(built, UAVDetector):
        raise Unfit(f"{origin} is a {type(built).__name__}, which runs only in PyTorch.")
    file = io.BytesIO()
    axes = {PIXELS: {1: "rows", 2: "columns"}, **{name: {1: "candidates"} for name in DENSE}}
    try:
        with warnings.catch_warnings(action="ignore"):
            torch.onnx.export(
                fold(built),
                (torch.zeros(1, 64, 96, 3, dtype=torch.uint8),),
                file,  # type: ignore[arg-type]
                input_names=[PIXELS],
                output_names=list(DENSE),
                dynamic_axes=axes,
                opset_version=OPSET,
                dynamo=False,
            )
    except RuntimeError as error:
        cause = str(error).partition("\n")[0]
        raise Unfit(f"{origin} cannot be written as ONNX: {cause}") from error
    return file.getvalue()
