"""MMEngine's loops, with a time budget, repeatable epochs and the checks before a first step."""

import math
import time
from typing import Any

import torch
from mmengine.device import get_device
from mmengine.dist import broadcast
from mmengine.registry import LOOPS
from mmengine.runner import EpochBasedTrainLoop, Runner, TestLoop, ValLoop

from mmdet_uav.core.errors import UserError
from mmdet_uav.datasets.loading import SeededSampler
from mmdet_uav.engine.acceleration import Acceleration
from mmdet_uav.engine.resolve import require_resolved
from mmdet_uav.engine.snapshot import bare_model
from mmdet_uav.engine.speed import default_workers
from mmdet_uav.models.detector import UAVDetector

GPU_BATCH_PIXELS = 16 * 640**2  # Of a validation batch, counting each image as a square.


def share_statistics(model: torch.nn.Module) -> None:
    """Give every process the first one's BN statistics, which are the ones that get saved."""
    for buffer in model.buffers():
        broadcast(buffer)


class _CheckedLoop:
    """Fits the loader to this machine, and checks that config, data and head agree."""

    dataloader: Any
    max_workers = 8
    is_training = False

    def __init__(self, runner: Runner, dataloader: Any, **kwargs: Any) -> None:
        require_resolved(runner.cfg)
        if isinstance(dataloader, dict):
            on_gpu = get_device() == "cuda"
            # A `UAVDetector`'s results do not depend on the other images in the batch.
            if on_gpu and not self.is_training and isinstance(bare_model(runner), UAVDetector):
                batch_size = GPU_BATCH_PIXELS // runner.cfg.get("input_size", 640) ** 2
                batch_size = max(min(batch_size, 16), dataloader.get("batch_size", 1))
                dataloader = {**dataloader, "batch_size": batch_size}
            workers = dataloader.get("num_workers", min(default_workers(), self.max_workers))
            dataloader = {
                "pin_memory": on_gpu,
                **dataloader,
                "num_workers": workers,
                "persistent_workers": workers > 0 and dataloader.get("persistent_workers", True),
            }
        super().__init__(runner, dataloader, **kwargs)  # type: ignore[call-arg]
        classes = self.dataloader.dataset.metainfo["classes"]
        head = getattr(bare_model(runner), "bbox_head", None)
        if head is not None and head.num_classes != len(classes):
            raise UserError(
                f"The head has {head.num_classes} classes but the data has {len(classes)}: "
                f"{', '.join(classes)}. Build the runner with `RUNNERS.build(cfg)`."
            )


@LOOPS.register_module()
class UAVValLoop(_CheckedLoop, ValLoop):
    """`ValLoop`, checked."""


@LOOPS.register_module()
class UAVTestLoop(_CheckedLoop, TestLoop):
    """`TestLoop`, checked. It refuses to score a model that has no weights."""

    def run(self) -> dict:
        if not self.runner._has_loaded and not isinstance(self.runner._train_loop, UAVTrainLoop):
            raise UserError("Testing needs a checkpoint: set `load_from`.")
        return super().run()


@LOOPS.register_module()
class UAVTrainLoop(_CheckedLoop, EpochBasedTrainLoop):
    """`EpochBasedTrainLoop`, whose schedule can also be driven by the clock.

    Args:
        minutes: The run ends by then, validation included: when time is passing faster than
            the epochs, it sets the position in the schedule. None sets no limit.
        cuda_graph: As for `Acceleration`.
        image_pool: As for `Acceleration`.

    Attributes:
        position: How far the schedule has come, in epochs, at the start of this batch.
        ends_epoch: Whether this batch is its epoch's last.
        finished: Whether the schedule is complete.
    """

    max_workers = 16
    is_training = True

    def __init__(
        self,
        runner: Runner,
        dataloader: Any,
        minutes: float | None = None,
        cuda_graph: bool | None = None,
        image_pool: bool | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(runner, dataloader, **kwargs)
        self.cuda_graph, self.image_pool = cuda_graph, image_pool
        if runner.cfg.get("cluster_anchors"):
            runner.logger.warning("A plain Runner clusters no anchors: it keeps the config's.")
        self.budget = math.inf if minutes is None else 60 * minutes
        self.seconds = self.position = self._val_seconds = 0.0
        self.ends_epoch = False
        if isinstance(self.dataloader.sampler, SeededSampler):
            self.dataloader.sampler.remaining = self._remaining

    def _remaining(self) -> tuple[float, float]:
        """In whole epochs, so that it does not matter how far ahead the workers are."""
        epochs = self.max_epochs - int(self.position)
        return epochs, epochs / self.max_epochs

    @property
    def finished(self) -> bool:
        return self.position >= self.max_epochs

    @property
    def validates(self) -> bool:
        """Whether validation follows the epoch that is ending."""
        done = self._epoch + 1
        due = done >= self.val_begin and done % self.val_interval == 0
        return self.runner.val_loop is not None and (due or self.finished)

    @property
    def seconds(self) -> float:
        """Spent so far, across resumes."""
        return time.monotonic() - self._started

    @seconds.setter
    def seconds(self, spent: float) -> None:
        self._started = time.monotonic() - spent

    def _advance(self, epochs: float) -> None:
        share = torch.tensor((self.seconds + self._val_seconds) / self.budget, dtype=torch.float64)
        if self.budget < math.inf:
            broadcast(share)  # Every process must stop at the same batch.
        self.position = min(max(epochs, share.item() * self.max_epochs), self.max_epochs)

    def run(self) -> torch.nn.Module:
        self._iter = self._epoch * len(self.dataloader)  # The batch size may have changed.
        self._advance(self._epoch)
        self.runner.call_hook("before_train")
        self.acceleration = Acceleration(self.runner, self.cuda_graph, self.image_pool)
        while not self.finished and not self.stop_training:
            self._decide_current_val_interval()
            validates = self.run_epoch()
            if validates:
                start = time.monotonic()
                self.runner.val_loop.run()
                self._val_seconds = time.monotonic() - start  # Kept back for the last one.
        del self.acceleration  # Frees the images and the graphs.
        self.runner.call_hook("after_train")
        return self.runner.model

    def run_iter(self, idx: int, data_batch: Any) -> None:
        pool, step = self.acceleration.pool, self.acceleration.step
        batch = pool.render_batch(data_batch) if pool else data_batch
        if step is None:
            return super().run_iter(idx, batch)
        self.runner.call_hook("before_train_iter", batch_idx=idx, data_batch=batch)
        outputs = step(batch)
        self.runner.call_hook("after_train_iter", batch_idx=idx, data_batch=batch, outputs=outputs)
        self._iter += 1
        self.acceleration.count_step()

    def run_epoch(self) -> bool:
        """Train until the epoch or the time is up, and return whether to validate."""
        self.runner.call_hook("before_train_epoch")
        self.runner.model.train()
        batches = iter(self.dataloader)
        torch.manual_seed(hash((self.runner.seed, self._epoch, self.runner.rank)))
        count = len(self.dataloader)
        for index, batch in enumerate(batches):
            self._advance(self._epoch + index / count)
            self.ends_epoch = index + 1 == count or self.finished
            self.run_iter(index, batch)
            if self.ends_epoch:
                break
        share_statistics(self.runner.model)
        self._advance(self._epoch + 1)
        validates = self.validates
        self.runner.call_hook("after_train_epoch")
        self._epoch += 1
        return validates
