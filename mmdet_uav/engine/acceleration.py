"""Decides which GPU optimizations a training run uses, and says why any is left out."""

import gc
import time
from typing import Any

from mmengine.runner import Runner

from mmdet_uav.datasets.loading.pool import ImagePool, find_pool_obstacle
from mmdet_uav.engine.logs import tell
from mmdet_uav.engine.snapshot import bare_model
from mmdet_uav.engine.static_step import StaticStep, compile_with_fallback, find_graph_obstacle

# An estimate: compilation takes minutes, and saves only a part of the remaining time.
MIN_SECONDS_TO_COMPILE = 240
TIMED_STEPS = range(10, 30)  # After the graphs have been captured.


class Acceleration:
    """The image pool and the static step of one run. Either is None if it is not used.

    Args:
        runner: One that is about to train. Its config's `compile` forces compilation on or off.
        cuda_graph: Whether to use `StaticStep`. None uses it on CUDA, unless the model or a hook
            has third-party code. True also uses it on a CPU, without a graph.
        image_pool: Whether to use `ImagePool`. None uses it with a `StaticStep`.
    """

    def __init__(self, runner: Runner, cuda_graph: bool | None, image_pool: bool | None) -> None:
        self.step: StaticStep | None = None
        self.pool: ImagePool | None = None
        self._loop, self._should_compile = runner.train_loop, runner.cfg.get("compile")
        self._step_count, self._start_time = 0, 0.0
        model: Any = bare_model(runner)
        device = next(model.parameters()).device
        if cuda_graph or (cuda_graph is None and device.type == "cuda"):
            if obstacle := find_graph_obstacle(runner, trust_custom_code=bool(cuda_graph)):
                tell(f"No CUDA graph: {obstacle}.")
            else:
                runner.model = model
                gc.collect()  # DDP's autograd hooks would tie the backward pass to its stream.
                self.step = StaticStep(model, runner.optim_wrapper)
        if image_pool or (image_pool is None and self.step):
            if obstacle := find_pool_obstacle(self._loop.dataloader, device):
                tell(f"Batches stream from the image cache: {obstacle}.")
            else:
                self.pool = ImagePool(self._loop.dataloader, device)
                gigabytes = self.pool.pixels.nbytes / 1e9
                tell(f"The images are in {device.type} memory: {gigabytes:.1f} GB.")

    def count_step(self) -> None:
        """Time the first steps, and then compile if the rest of the run is long enough."""
        self._step_count += 1
        if self._step_count == TIMED_STEPS.start:
            self._start_time = time.monotonic()
        if self._step_count != TIMED_STEPS.stop or not self.step:
            return
        loop = self._loop
        step_seconds = (time.monotonic() - self._start_time) / len(TIMED_STEPS)
        remaining_steps = (loop.max_epochs - loop.position) * len(loop.dataloader)
        remaining_seconds = min(remaining_steps * step_seconds, loop.budget - loop.seconds)
        is_long = self.step.device.type == "cuda" and remaining_seconds > MIN_SECONDS_TO_COMPILE
        if is_long if self._should_compile is None else self._should_compile:
            tell("Compiling the model, which takes a minute or two the first time.")
            batch_size = loop.dataloader.batch_size
            self.step.compile_model(batch_size)
            if self.pool:
                self.pool.render = compile_with_fallback(
                    self.pool.render, lambda _, tiles, *rest: len(tiles) == batch_size
                )
