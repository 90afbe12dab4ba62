"""Runs a PyTorch network on a GPU, as a CUDA graph."""

import copy
import threading
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from mmdet_uav.core.console import say
from mmdet_uav.core.postprocess import Dense, Selection
from mmdet_uav.inference.card import Card
from mmdet_uav.inference.fold import Network
from mmdet_uav.ops.candidates import reduce_candidates
from mmdet_uav.ops.cuda_graph import GraphedFunction


class CudaRuntime:
    """Thresholds candidates on the GPU. Calls from several threads run one at a time.

    Args:
        network: What `fastest_network` returns.
        card: The model's metadata.
        device: "cuda" or "cuda:N".
        allow_half: Run convolutions in float16, until an output overflows. Decoding stays in
            float32, and so do MMDetection's models, which decode in their outputs' type.
    """

    def __init__(self, network: nn.Module, card: Card, device: str, allow_half: bool) -> None:
        self.card, self._device, self._lock = card, device, threading.Lock()
        self._network = network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._set_precision(allow_half and isinstance(network, Network))

    @property
    def name(self) -> str:
        return f"PyTorch on {self._device}" + (", in float16" if self._is_half else "")

    def _set_precision(self, is_half: bool) -> None:
        network = copy.deepcopy(self._network) if is_half else self._network
        for module in network.modules() if is_half else ():
            if isinstance(module, nn.Conv2d):  # Autocast would convert the weights at each call.
                module.half()

        def run_network(pixels: Tensor) -> tuple[Tensor, Tensor, Tensor]:
            with torch.autocast("cuda", torch.float16, is_half, cache_enabled=False):
                boxes, scores = network(pixels)
            return boxes, scores, scores.sum().isfinite()

        self._is_half, self._run_network = is_half, GraphedFunction(run_network)

    @torch.no_grad()
    def __call__(self, images: Sequence[np.ndarray], rule: Selection | None = None) -> list[Dense]:
        with self._lock, torch.cuda.device(self._device):
            staging = torch.empty(len(images), *images[0].shape, dtype=torch.uint8, pin_memory=True)
            np.stack(images, out=staging.numpy())
            pixels = staging.to(self._device, non_blocking=True)
            boxes, scores, is_finite = self._run_network(pixels)
            if self._is_half and not is_finite:
                say("The model overflows in float16, so it continues in float32.")
                self._set_precision(False)
                boxes, scores, _ = self._run_network(pixels)
            if rule is None:
                return list(zip(boxes.cpu().numpy(), scores.cpu().numpy(), strict=True))
            return reduce_candidates(boxes, scores, rule)
