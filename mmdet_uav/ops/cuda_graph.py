"""Replays a tensor function as a CUDA graph, which removes its kernel launch overhead."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from mmdet_uav.ops.synchronization import SynchronizationDetector

WARMUP_CALLS = 2  # The first selects cuDNN's algorithms, and the second is checked.
MAX_GRAPHS = 8  # Any further input shapes run eagerly.


class GraphedFunction[Output]:
    """Calls `function` eagerly at first, and then as one CUDA graph for each set of input shapes.

    Every call has the function's side effects on tensors exactly once, but its Python code stops
    running. A replay's output is valid until the next call. On a CPU every call is eager.

    Args:
        function: Takes tensors on one device.
        on_fallback: Receives the reason, once, if `function` has to stay eager.
    """

    def __init__(
        self, function: Callable[..., Output], on_fallback: Callable[[str], Any] | None = None
    ) -> None:
        self.function, self.on_fallback = function, on_fallback
        self.is_enabled, self._is_checked = True, False
        self._stream: torch.cuda.Stream | None = None
        self.reset()

    def reset(self) -> None:
        """Free the graphs, so that later calls warm up and capture again."""
        self.graphs: dict[tuple, tuple[torch.cuda.CUDAGraph, list[Tensor], Output]] = {}
        self._call_counts: Counter[tuple] = Counter()

    def __call__(self, *inputs: Tensor) -> Output:
        if not (self.is_enabled and inputs[0].is_cuda):
            return self.function(*inputs)
        shapes = tuple(tensor.shape for tensor in inputs)
        if shapes not in self.graphs:
            if len(self.graphs) == MAX_GRAPHS:
                return self.function(*inputs)
            self._stream = self._stream or torch.cuda.Stream(inputs[0].device)
            self._call_counts[shapes] += 1
            try:
                if self._call_counts[shapes] <= WARMUP_CALLS:
                    return self._warm_up(inputs, self._call_counts[shapes] == WARMUP_CALLS)
                self.graphs[shapes] = self._capture(inputs)
            except torch.OutOfMemoryError:
                self._disable("the graphs do not fit in GPU memory")
            if not self.is_enabled:  # Outside the handler, whose traceback holds the tensors.
                return self.function(*inputs)
        graph, static_inputs, output = self.graphs[shapes]
        for static_input, tensor in zip(static_inputs, inputs, strict=True):
            static_input.copy_(tensor)
        graph.replay()
        return output

    def _warm_up(self, inputs: tuple[Tensor, ...], is_last: bool) -> Output:
        torch.cuda.synchronize(inputs[0].device)
        with torch.cuda.stream(self._stream):
            if is_last and not self._is_checked:
                with SynchronizationDetector() as detector:
                    output = self.function(*inputs)
                self._is_checked = True
                if detector.operators:
                    self._disable(f"{detector.operators[0]} synchronizes with the host")
            else:
                output = self.function(*inputs)
        torch.cuda.synchronize(inputs[0].device)
        return output

    def _capture(self, inputs: tuple[Tensor, ...]) -> tuple[Any, list[Tensor], Output]:
        graph, static_inputs = torch.cuda.CUDAGraph(), [tensor.clone() for tensor in inputs]
        # The graphs never run concurrently, so they share one memory pool.
        pool = next((other.pool() for other, _, _ in self.graphs.values()), None)
        # "thread_local" lets a data loader's thread pin memory during the capture.
        with torch.cuda.graph(graph, pool, self._stream, capture_error_mode="thread_local"):
            output = self.function(*static_inputs)
        return graph, static_inputs, output

    def _disable(self, reason: str) -> None:
        self.is_enabled = False
        self.reset()
        if self.on_fallback:
            self.on_fallback(reason)
