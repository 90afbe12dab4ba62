"""MMEngine's `Runner`, with resolved configs, safe checkpoints and the fast path."""

import copy
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any
from uuid import uuid4

import torch
from mmengine import Config
from mmengine.dist import barrier, is_main_process, master_only
from mmengine.logging import MMLogger
from mmengine.registry import RUNNERS
from mmengine.runner import BaseLoop, Runner
from torch import nn

from mmdet_uav import __version__
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.files import replacing
from mmdet_uav.core.runs import RESOLVED_CONFIG
from mmdet_uav.engine import checkpoint as checkpoints
from mmdet_uav.engine.finetune import transfer_weights
from mmdet_uav.engine.hooks.eta import BudgetEtaHook
from mmdet_uav.engine.hooks.progress import ProgressHook
from mmdet_uav.engine.logs import quieten, tell
from mmdet_uav.engine.prepare import for_testing, for_training
from mmdet_uav.engine.resolve import resolve_config
from mmdet_uav.engine.snapshot import (
    bare_model,
    nothing_to_resume,
    require_same_recipe,
    resume_point,
    snapshot,
)
from mmdet_uav.engine.speed import accelerate, keep_freed_memory
from mmdet_uav.engine.splits import assign_splits, set_trained_on
from mmdet_uav.engine.trees import plain
from mmdet_uav.utils.locks import lock_directory


@RUNNERS.register_module()
class UAVRunner(Runner):
    """The runner that our configs select with `runner_type`.

    `load_from` is the checkpoint to continue under `resume`, else the weights to fine-tune in
    `train`, and the model to score in `test`.

    Attributes:
        trained_on: The run's `SplitMembership` as a dict, once training has started.
        has_val_changed: Whether the validation data differs from that of the resumed epoch.
    """

    cfg: Config
    _has_loaded: bool
    _resume: bool
    trained_on: dict[str, Any] | None = None
    has_val_changed = False

    @classmethod
    def from_cfg(cls, cfg: Config | dict) -> "UAVRunner":
        cfg = copy.deepcopy(cfg) if isinstance(cfg, Config) else Config(cfg)
        quieten(MMLogger.get_current_instance())
        if "resolved_for" not in cfg:
            raise UserError("This config must inherit a data set from mmdet_uav::_base_/datasets.")
        if not cfg.get("train_dataloader"):
            return super().from_cfg(resolve_config(cfg))
        if cfg.get("resume") and not cfg.get("load_from"):
            cfg.load_from = plain(resume_point(Path(cfg.work_dir)))
        return super().from_cfg(for_training(cfg))

    def build_logger(self, *args: Any, **kwargs: Any) -> MMLogger:
        return quieten(super().build_logger(*args, name=uuid4().hex, **kwargs))

    def build_visualizer(self, visualizer: Any = None) -> Any:
        # Loggers and visualizers are singletons by name, so a second run in one process would
        # write its log and curves into the first one's folder.
        if isinstance(visualizer, dict):
            visualizer = {**visualizer, "name": uuid4().hex}
        return super().build_visualizer(visualizer)

    def register_default_hooks(self, hooks: dict | None = None) -> None:
        """None turns a hook off. Upstream allows that only for its own."""
        ours = ("ema", "progress", "scale")
        hooks = {"scale": dict(type="ScaleSelectionHook"), **(hooks or {})}
        kept = {name: hook for name, hook in hooks.items() if hook or name not in ours}
        super().register_default_hooks(kept)
        self.register_hook(BudgetEtaHook())

    def _log_env(self, env_cfg: dict) -> None:
        self.logger.info(
            f"mmdet-uav {__version__}, torch {torch.__version__}, {torch.get_num_threads()} "
            f"threads, {self.world_size} processes, seed {self.seed}"
        )

    def build_model(self, model: nn.Module | dict) -> nn.Module:
        keep_freed_memory()
        return accelerate(super().build_model(model))

    def dump_config(self) -> None:
        """Nothing: `train` writes the config, once it knows that the folder is this run's."""

    @contextmanager
    def _tidying_up(self) -> Iterator[None]:
        """However a run ends, give the terminal its cursor back and stop the loaders' workers."""
        try:
            yield
        finally:
            for hook in self.hooks:
                if isinstance(hook, ProgressHook):
                    hook.bar.stop()
            for loop in (self._train_loop, self._val_loop, self._test_loop):
                if isinstance(loop, BaseLoop) and loop.dataloader._iterator is not None:
                    loop.dataloader._iterator._shutdown_workers()
                    loop.dataloader._iterator = None

    def train(self) -> nn.Module:
        message = f"Another training is running in {self.work_dir}. Choose another --work-dir."
        with lock_directory(Path(self.work_dir), message) if is_main_process() else nullcontext():
            return self._train_locked()

    def _train_locked(self) -> nn.Module:
        folder = Path(self.work_dir)
        continues = self._resume and self._load_from
        if continues:
            require_same_recipe(self.cfg, checkpoints.read_checkpoint(self._load_from))
        if any(folder.glob("*.pth")) and not (
            continues and Path(self._load_from).parent.resolve() == folder.resolve()
        ):
            raise UserError(
                f"{folder} holds a run's weights already. Choose another --work-dir, or "
                "continue from one of its epoch_N.pth files with --resume."
            )
        if self._resume and not continues:
            tell(nothing_to_resume(folder))
        meta = checkpoints.load_weights(self._load_from)["meta"] if self._load_from else {}
        splits = assign_splits(self.cfg, meta.get("trained_on"), bool(continues))
        barrier()
        if is_main_process():
            with replacing(folder / RESOLVED_CONFIG) as scratch:
                shown = copy.deepcopy(self.cfg)
                shown.merge_from_dict(dict(resume=False, load_from=None, launcher="none"))
                for key in shown.keys() & {"work_dir", "options"}:
                    shown.pop(key)
                scratch.write_text(shown.pretty_text, encoding="utf-8")
        if splits:
            self.trained_on = splits.membership.to_dict()
            self.has_val_changed = splits.has_val_changed
            loaders = [self._train_dataloader, self._val_dataloader, self._test_dataloader]
            set_trained_on(loaders, self.trained_on)
        with self._tidying_up():
            return super().train()

    def _init_model_weights(self) -> None:
        if not (self._resume and self._load_from):  # It could download a pretrained backbone.
            super()._init_model_weights()

    def load_or_resume(self) -> None:
        if self._has_loaded or not self._load_from:
            return
        if self._resume:
            self.resume(self._load_from)
        else:
            checkpoint = checkpoints.load_weights(self._load_from)
            classes = self.train_dataloader.dataset.metainfo["classes"]
            model = bare_model(self)
            tell(transfer_weights(model, checkpoint, classes, self._load_from))
            self.call_hook("after_load_checkpoint", checkpoint={"state_dict": model.state_dict()})
        self._has_loaded = True

    def _load(self, checkpoint: dict, origin: str) -> None:
        self.call_hook("after_load_checkpoint", checkpoint=checkpoint)
        checkpoints.load_exactly(bare_model(self), checkpoint, origin)
        self._has_loaded = True

    def resume(self, filename: str) -> None:
        """Unlike upstream's, this runs no config text from the checkpoint."""
        checkpoint = checkpoints.read_checkpoint(filename)
        self._load(checkpoint, filename)
        self.optim_wrapper.load_state_dict(checkpoint["optimizer"])
        states = checkpoint.get("param_schedulers", ())
        for scheduler, state in zip(self.param_schedulers or (), states, strict=True):
            scheduler.load_state_dict(state)
        loop, meta = self.train_loop, checkpoint["meta"]
        loop._epoch, loop._iter, loop.seconds = meta["epoch"], meta["iter"], meta["seconds"]
        is_complete = loop.epoch >= loop.max_epochs or loop.seconds >= loop.budget
        if self.has_val_changed and is_complete:
            raise UserError(
                f"The run in {self.work_dir} is complete, and its scores are for validation data "
                "that has since changed. Score it with `mmdet-uav test`, or raise --epochs."
            )
        tell(f"Resuming after epoch {meta['epoch']}, from {filename}.")

    @master_only
    def save_checkpoint(self, out_dir: str, filename: str, **kwargs: Any) -> None:
        epoch = (kwargs.get("meta") or {}).get("epoch", self.epoch + 1)
        checkpoints.write_checkpoint(snapshot(self, epoch), Path(out_dir, filename))

    def _score(self, mode: str, input_size: int | None) -> dict:
        """Score the model just trained, or else become the model in `load_from` and score it."""
        checkpoint = None
        if isinstance(self.optim_wrapper, dict | None):
            if not self._load_from:
                raise UserError("Testing needs a checkpoint: set `load_from`.")
            self.cfg, checkpoint = for_testing(self.cfg, input_size)
            self.model = self.wrap_model(None, self.build_model(self.cfg.model))
            setattr(self, f"_{mode}_dataloader", self.cfg[f"{mode}_dataloader"])
            setattr(self, f"_{mode}_loop", self.cfg[f"{mode}_cfg"])
            self._resume = False
        loop = getattr(self, f"{mode}_loop")
        with self._tidying_up():
            if checkpoint is not None:
                self.call_hook("before_run")
                self._load(checkpoint, self._load_from)
            metrics = loop.run()
            self.call_hook("after_run")
        return metrics

    def val(self) -> dict:
        return self._score("val", None)

    def test(self, input_size: int | None = None) -> dict:
        """Score the test loader, at the checkpoint's input size unless one is given."""
        return self._score("test", input_size)
