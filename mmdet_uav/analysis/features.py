"""What a network's layers respond to."""

import math
from collections.abc import Iterator, Sequence

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from mmdet_uav.core.errors import UserError, did_you_mean

CHANNELS = 16  # Shown of each layer.
PICTURE_SIZE = 1280


def main_layers(model: nn.Module) -> Iterator[str]:
    """Name each block of the backbone and the neck: a row of the papers' layer tables."""

    def blocks(name: str, module: nn.Module) -> Iterator[str]:
        for key, child in module.named_children():
            if type(child) in (nn.Sequential, nn.ModuleList):
                yield from blocks(f"{name}.{key}", child)
            elif not isinstance(child, nn.Identity):
                yield f"{name}.{key}"

    for part in ("backbone", "neck"):
        yield from blocks(part, getattr(model, part, None) or nn.Identity())


@torch.no_grad()
def capture(model: nn.Module, inputs: Tensor, layers: Sequence[str]) -> dict[str, np.ndarray]:
    """Return the (C, H, W) output on one image of each layer that gives a map, as they ran."""
    modules = dict(model.named_modules())
    maps: dict[str, np.ndarray] = {}
    for name in layers:
        if name not in modules:
            raise UserError(f"The model has no layer {name!r}.{did_you_mean(name, modules)}")
    names = {modules[name]: name for name in layers}

    def keep(module: nn.Module, _: object, output: object) -> None:
        if isinstance(output, Tensor) and output.dim() == 4 and output.shape[2:].numel() > 1:
            # A copy, since a later activation may work in place.
            maps.setdefault(names[module], output[0].float().cpu().numpy().copy())

    hooks = [module.register_forward_hook(keep) for module in names]
    features = model.extract_feat(inputs)  # type: ignore[operator]
    if hasattr(model, "bbox_head"):
        model.bbox_head(features)  # type: ignore[operator]
    for hook in hooks:
        hook.remove()
    return maps


def _colour(values: np.ndarray, size: tuple[int, int], blend: int) -> np.ndarray:
    low, high = np.percentile(values, (1, 99.8))
    levels = (255 * ((values - low) / max(high - low, 1e-12)).clip(0, 1)).astype(np.uint8)
    return cv2.applyColorMap(cv2.resize(levels, size, interpolation=blend), cv2.COLORMAP_INFERNO)


def channel_sheet(maps: np.ndarray) -> np.ndarray:
    """Lay out the channels of (C, H, W) `maps` that vary most, each on its own scale."""
    chosen = np.argsort(-maps.std((1, 2)), kind="stable")[:CHANNELS]
    columns = math.isqrt(len(chosen) - 1) + 1
    scale = PICTURE_SIZE / columns / max(maps.shape[1:])
    height, width = (max(round(side * scale), 1) for side in maps.shape[1:])
    rows = -(-len(chosen) // columns)
    sheet = np.full((rows * (height + 2), columns * (width + 2), 3), 255, np.uint8)
    blend = cv2.INTER_NEAREST if scale > 1 else cv2.INTER_AREA
    for place, channel in enumerate(chosen.tolist()):
        top, left = place // columns * (height + 2) + 1, place % columns * (width + 2) + 1
        cell = sheet[top : top + height, left : left + width]
        cell[:] = _colour(maps[channel], (width, height), blend)
        cv2.putText(cell, str(channel), (4, 15), cv2.FONT_HERSHEY_SIMPLEX, 0.45, (255,) * 3)
    return sheet


def heat_map(maps: np.ndarray, image: np.ndarray) -> np.ndarray:
    """Tint the image by how far each place's features lie from the layer's median ones."""
    energy = np.linalg.norm(maps - np.median(maps, (1, 2), keepdims=True), axis=0)
    grey = cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    heat = _colour(energy, (image.shape[1], image.shape[0]), cv2.INTER_LINEAR)
    return cv2.addWeighted(grey, 0.4, heat, 0.7, 0)
