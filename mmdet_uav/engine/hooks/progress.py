"""What a person sees of a run: the data, a bar with the time left, and a table of the epochs."""

import time
from collections import defaultdict
from datetime import timedelta
from typing import Any

from mmengine.device import get_device
from mmengine.dist import is_main_process
from mmengine.hooks import Hook
from mmengine.registry import HOOKS
from mmengine.runner import Runner

from mmdet_uav.core.console import progress_bar
from mmdet_uav.datasets.loading.dataset import unwrap_datasets
from mmdet_uav.engine.logs import tell

HEADER_EVERY = 25  # rows
QUIET_SECONDS = 20  # An epoch with no validation gets a row only this long after the last one.


@HOOKS.register_module()
class ProgressHook(Hook):
    """Prints to standard error. AP and AP50 in its table are COCO-style."""

    priority = "LOW"

    def __init__(self) -> None:
        self.bar = progress_bar()
        self.losses: dict[str, list[Any]] = defaultdict(list)
        self.rows = 0

    def _describe(self, *loaders: Any) -> None:
        datasets = [dataset for loader in loaders for dataset in unwrap_datasets(loader.dataset)]
        notes = dict.fromkeys(note for data in datasets for note in data.notes)
        for line in (*notes, *(data.summary for data in datasets)):
            tell(line)
        if is_main_process():
            self.bar.start()

    def before_train(self, runner: Runner) -> None:
        loop = runner.train_loop
        self._describe(*(part.dataloader for part in (loop, runner.val_loop) if part))
        batch = loop.dataloader.batch_size * runner.world_size
        step = runner.message_hub.get_info("effective_batch", batch)
        dtype = str(getattr(runner.optim_wrapper, "dtype", "")).removeprefix("torch.")
        tell(
            f"Training on {get_device()} {dtype}, batch {batch}, {step} images a step. "
            f"Log: {runner.logger.log_file}"
        )
        self.start = time.monotonic(), loop.position
        self.task = self.bar.add_task("", total=100, completed=int(self._percent(loop)))
        self.last_row = time.monotonic()

    @staticmethod
    def _percent(loop: Any) -> float:
        return 100 * loop.position / loop.max_epochs

    def after_train_iter(self, runner: Runner, outputs: dict, **_: Any) -> None:
        for name, value in outputs.items():
            if name.startswith("loss_"):
                self.losses[name.removeprefix("loss_")].append(value.detach())
        done = self._percent(runner.train_loop)
        self.bar.update(self.task, completed=done, description=f"Epoch {runner.epoch + 1}")

    def after_train_epoch(self, runner: Runner) -> None:
        if not runner.train_loop.validates and time.monotonic() - self.last_row > QUIET_SECONDS:
            self._print_row(runner, runner.epoch + 1, {})

    def after_val_epoch(self, runner: Runner, metrics: dict[str, float]) -> None:
        if self.losses:
            self._print_row(runner, runner.epoch, metrics)

    def _print_row(self, runner: Runner, epoch: int, metrics: dict[str, float]) -> None:
        loop, (started, first) = runner.train_loop, self.start
        pace = (time.monotonic() - started) / max(loop.position - first, 1e-9)
        timed = loop.position > epoch or loop.budget < float("inf")
        row = {
            "epoch": str(epoch) if timed else f"{epoch}/{loop.max_epochs}",
            **{f"{k} loss": f"{sum(v) / len(v):.3f}" for k, v in self.losses.items()},
            **{
                name: f"{metrics[f'coco/{name}']:.1f}" if f"coco/{name}" in metrics else "-"
                for name in ("AP", "AP50")
            },
            "left": str(timedelta(seconds=round(pace * (loop.max_epochs - loop.position)))),
        }
        for cells in (row, row.values())[bool(self.rows % HEADER_EVERY) :]:
            tell("".join(f"{cell:>11}" for cell in cells))
        self.rows, self.last_row = self.rows + 1, time.monotonic()
        self.losses.clear()

    def before_test(self, runner: Runner) -> None:
        self._describe(runner.test_dataloader)
        self.task = self.bar.add_task("Testing", total=len(runner.test_dataloader))

    def after_test_iter(self, runner: Runner, **_: Any) -> None:
        self.bar.advance(self.task)

    def after_run(self, runner: Runner) -> None:
        self.bar.stop()
