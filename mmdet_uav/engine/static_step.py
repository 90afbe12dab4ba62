"""The training step with static shapes, which runs as a CUDA graph and can be compiled."""

from collections.abc import Callable
from typing import Any

import torch
from mmengine.dist import all_reduce_params
from mmengine.runner import Runner
from torch import Tensor, nn

from mmdet_uav.engine.logs import tell
from mmdet_uav.engine.optim import SummingOptimWrapper
from mmdet_uav.engine.snapshot import bare_model
from mmdet_uav.models.detector import UAVDetector
from mmdet_uav.models.preprocessor import UAVDataPreprocessor
from mmdet_uav.ops.cuda_graph import GraphedFunction
from mmdet_uav.utils.third_party import is_third_party

MIN_TARGETS_PER_IMAGE = 64


def find_graph_obstacle(runner: Runner, trust_custom_code: bool) -> str | None:
    """Return why the runner's model cannot use `StaticStep`, or None if it can.

    Args:
        runner: One whose model, hooks and optimizer wrapper are built.
        trust_custom_code: Accept third-party modules and custom hooks. A graph replays kernels
            and no Python code, so it would silently ignore a Python value that they change.
    """
    model: Any = bare_model(runner)
    head, preprocessor = getattr(model, "bbox_head", model), model.data_preprocessor
    if not (isinstance(model, UAVDetector) and getattr(head, "accepts_padded_targets", False)):
        return f"the loss of {type(head).__name__} has shapes that depend on the targets"
    if type(preprocessor) is not UAVDataPreprocessor or preprocessor.batch_augments:
        return "model.data_preprocessor is not a UAVDataPreprocessor without batch_augments"
    if type(runner.optim_wrapper) is not SummingOptimWrapper:
        return "optim_wrapper is not a SummingOptimWrapper"
    if any(isinstance(module, nn.SyncBatchNorm) for module in model.modules()):
        return "SyncBatchNorm communicates during the forward pass"
    if runner.cfg.get("activation_checkpointing"):
        return "activation_checkpointing is set"
    custom = [
        type(part).__name__ for part in (*model.modules(), *runner.hooks) if is_third_party(part)
    ] + [str(hook["type"]) for hook in runner.cfg.get("custom_hooks") or ()]
    if custom and not trust_custom_code:
        return (
            f"{custom[0]} may change Python values that a graph would not follow "
            "(set train_cfg.cuda_graph=True if it does not)"
        )
    return None


def compile_with_fallback(function: Callable, is_compiled_for: Callable[..., bool]) -> Callable:
    """Return `function`, compiled for the arguments that `is_compiled_for` accepts.

    It stays eager if compilation fails, as it does without Triton or a C compiler.
    """
    compiled: Callable | None = torch.compile(function, dynamic=False)

    def call_function(*args: Any) -> Any:
        nonlocal compiled
        if compiled and is_compiled_for(*args):
            try:
                return compiled(*args)
            except torch._dynamo.exc.TorchDynamoException as error:
                compiled = None
                tell(f"Continuing without torch.compile: {str(error).strip().splitlines()[0]}")
        return function(*args)

    return call_function


class StaticStep:
    """Replaces `model.train_step`: forward and backward pass in one graph, then the optimizer.

    Targets are padded with zero rows to a capacity that grows when a batch exceeds it, so none is
    dropped. Gradients are averaged across processes here, so `model` needs no DDP wrapper.

    Args:
        model: One that `find_graph_obstacle` accepts.
        optim_wrapper: Decides when accumulated gradients are applied.
    """

    def __init__(self, model: UAVDetector, optim_wrapper: SummingOptimWrapper) -> None:
        self.model, self.optim_wrapper = model, optim_wrapper
        self.params = [param for param in model.parameters() if param.requires_grad]
        self.device = self.params[0].device
        self.capacity = self._minimum_capacity = 0
        self.compute_losses: Callable = self._compute_losses
        self.graphed_backward = GraphedFunction(
            self._accumulate_gradients, lambda reason: tell(f"No CUDA graph: {reason}.")
        )
        self._loss_names: list[str] = []
        self._previous_losses: tuple[Tensor, torch.cuda.Event] | None = None

    def compile_model(self, batch_size: int) -> None:
        """Compile for full batches at the present capacity. Other shapes are too rare to pay."""
        self._minimum_capacity = capacity = self.capacity
        self.compute_losses = compile_with_fallback(
            self._compute_losses,
            lambda images, targets: (len(images), len(targets)) == (batch_size, capacity),
        )
        self.graphed_backward.reset()

    def __call__(self, batch: dict) -> dict[str, Tensor]:
        """Train on a batch from `stack_collate`. On a GPU, return the previous batch's losses."""
        images = batch["inputs"].to(self.device, non_blocking=True)
        targets = self._pad_targets(batch["data_samples"]["bboxes_labels"], len(images))
        benchmark, torch.backends.cudnn.benchmark = torch.backends.cudnn.benchmark, True
        try:
            losses = self.graphed_backward(images, targets).to("cpu", non_blocking=images.is_cuda)
        finally:
            torch.backends.cudnn.benchmark = benchmark
        if self.optim_wrapper.should_sync() and torch.distributed.is_initialized():
            all_reduce_params([p.grad for p in self.params if p.grad is not None], op="mean")
        self.optim_wrapper.finish_batch(set_to_none=False)  # The graph holds their addresses.
        if images.is_cuda:
            # The device has this batch queued, so waiting for the previous one leaves it busy.
            current = losses, torch.cuda.current_stream().record_event()
            losses, event = self._previous_losses or current
            self._previous_losses = current
            event.synchronize()
        return dict(zip(self._loss_names, losses, strict=True))

    def _pad_targets(self, targets: Tensor, image_count: int) -> Tensor:
        if len(targets) >= self.capacity:
            required = max(2 * len(targets), MIN_TARGETS_PER_IMAGE * image_count)
            self.capacity = 1 << (required - 1).bit_length()
        fits_compiled = len(targets) < self._minimum_capacity
        padded = torch.zeros(
            self._minimum_capacity if fits_compiled else self.capacity, 6, device=self.device
        )
        padded[: len(targets)].copy_(targets, non_blocking=True)
        return padded

    def _compute_losses(self, images: Tensor, targets: Tensor) -> dict[str, Tensor]:
        dtype = self.optim_wrapper.dtype
        with torch.autocast(self.device.type, dtype, dtype != torch.float32, cache_enabled=False):
            inputs = self.model.data_preprocessor.normalize(images)
            return self.model.loss(inputs, {"bboxes_labels": targets})

    def _accumulate_gradients(self, images: Tensor, targets: Tensor) -> Tensor:
        total, log_values = self.model.parse_losses(self.compute_losses(images, targets))
        scaled = self.optim_wrapper.scaler.scale(total)
        grads = torch.autograd.grad(scaled, self.params, allow_unused=True)
        used = [pair for pair in zip(self.params, grads, strict=True) if pair[1] is not None]
        for param, _ in used:
            if param.grad is None:
                param.grad = torch.zeros_like(param)
        torch._foreach_add_([param.grad for param, _ in used], [grad for _, grad in used])  # type: ignore[misc]
        self._loss_names = list(log_values)
        return torch.stack(list(log_values.values())).detach()
