"""Keeps a run's last few checkpoints and its best weights."""

import math
from contextlib import suppress
from pathlib import Path

from mmengine.dist import master_only
from mmengine.hooks import Hook
from mmengine.registry import HOOKS
from mmengine.runner import Runner

from mmdet_uav.core.errors import UserError, did_you_mean, require_range
from mmdet_uav.core.files import replacing
from mmdet_uav.core.runs import BEST, epoch_files
from mmdet_uav.engine.checkpoint import load_weights, write_checkpoint
from mmdet_uav.engine.logs import tell
from mmdet_uav.engine.optim import diverged
from mmdet_uav.engine.snapshot import snapshot, weights_only


@HOOKS.register_module()
class RunCheckpointHook(Hook):
    """Writes `epoch_N.pth`, `best.pth` and `last_checkpoint`, each whole or not at all.

    An epoch is saved once, after its validation, so a resumed run skips no validation.

    Args:
        interval: Epochs between checkpoints. The last epoch and a new best are always saved.
        max_keep_ckpts: How many epochs' files stay.
        save_best: The metric that picks `best.pth`. Higher is better, and the later wins a tie.
    """

    priority = "VERY_LOW"  # After the EMA hook has swapped the trained weights back in.

    def __init__(
        self, interval: int = 1, max_keep_ckpts: int = 3, save_best: str = "coco/AP"
    ) -> None:
        require_range("The checkpoint interval", interval, 1)
        require_range("max_keep_ckpts", max_keep_ckpts, 1)
        self.interval, self.max_keep_ckpts, self.save_best = interval, max_keep_ckpts, save_best
        self.best = (-math.inf, 0)  # The score and epoch of `best.pth`.
        self.training = False

    @master_only
    def before_train(self, runner: Runner) -> None:
        self.training, self.folder = True, Path(runner.work_dir)
        if not runner._resume:
            return
        has_val_changed = getattr(runner, "has_val_changed", False)
        with suppress(UserError, FileNotFoundError):
            meta = load_weights(self.folder / BEST)["meta"]
            if has_val_changed:  # Its score is not comparable with those of later epochs.
                kept = (self.folder / BEST).replace(self.folder / f"best_epoch_{meta['epoch']}.pth")
                tell(f"{BEST} will be chosen from the remaining epochs. The earlier one is {kept}")
            else:
                self.best = meta["score"], meta["epoch"]
        # The run may have died between this file and its best weights.
        if runner._load_from and not has_val_changed:
            self._keep_if_best(load_weights(runner._load_from))

    def after_train(self, runner: Runner) -> None:
        self.training = False

    def after_train_epoch(self, runner: Runner) -> None:
        if self.training and not runner.train_loop.validates:
            self._save(runner, runner.epoch + 1)

    def after_val_epoch(self, runner: Runner, metrics: dict[str, float]) -> None:
        if not self.training:
            return
        if self.save_best not in metrics:
            hint = did_you_mean(self.save_best, metrics)
            raise UserError(f"save_best={self.save_best!r} is not among the metrics.{hint}")
        self._save(runner, runner.epoch, float(metrics[self.save_best]))

    def _save(self, runner: Runner, epoch: int, score: float | None = None) -> None:
        finished = runner.train_loop.finished
        if epoch % self.interval and not finished and (score is None or score < self.best[0]):
            return
        metric = None if score is None else runner.val_evaluator.metrics[0]
        checkpoint = snapshot(
            runner,
            epoch,
            score=score,
            scores=getattr(metric, "summary", None),
            confidence_threshold=getattr(metric, "confidence_threshold", None),
        )
        states = (checkpoint[key] for key in ("state_dict", "ema_state_dict") if key in checkpoint)
        if not all(tensor.isfinite().all() for state in states for tensor in state.values()):
            raise diverged()
        path = self.folder / f"epoch_{epoch}.pth"
        write_checkpoint(checkpoint, path)
        with replacing(self.folder / "last_checkpoint") as scratch:
            scratch.write_text(path.name)
        self._keep_if_best(checkpoint)
        files = epoch_files(self.folder)
        for old in files[files.index(path) + self.max_keep_ckpts :]:
            old.unlink()

    def _keep_if_best(self, checkpoint: dict) -> None:
        rank = checkpoint["meta"].get("score"), checkpoint["meta"]["epoch"]
        if rank[0] is not None and rank > self.best:
            write_checkpoint(weights_only(checkpoint), self.folder / BEST)
            self.best = rank
