"""Starts the runner that a config names, on the right device and in the right processes."""

import os
import runpy
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path

from mmengine import Config
from mmengine.dist import init_dist, is_distributed
from mmengine.registry import RUNNERS
from mmengine.runner import Runner
from mmengine.utils.dl_utils import set_multi_processing

import mmdet_uav.registry  # noqa: F401
from mmdet_uav.compat.distributed import use_device
from mmdet_uav.compat.packages import get_installed_path
from mmdet_uav.core.errors import UserError


def join_processes(cfg: Config, device: str | None, launcher: str | None) -> None:
    """Choose the device, and join the other processes if `torchrun` or `launcher` made any."""
    use_device(device)
    if launcher is None and int(os.environ.get("WORLD_SIZE", 1)) > 1:
        launcher = "pytorch"
    cfg.launcher = launcher or "none"
    if cfg.launcher == "pytorch" and "RANK" not in os.environ:
        raise UserError("--launcher pytorch needs the command to be started by torchrun.")
    if cfg.launcher != "none" and not is_distributed():
        env = cfg.get("env_cfg", {})
        with warnings.catch_warnings(action="ignore"):  # In the runner's own order, and quietly.
            set_multi_processing(**env.get("mp_cfg", {}), distributed=True)
        init_dist(cfg.launcher, **env.get("dist_cfg", {}))


def build_runner(cfg: Config) -> Runner:
    cfg.setdefault("runner_type", "UAVRunner")
    return RUNNERS.build(cfg)


def run_script(script: str, arguments: Sequence[str]) -> None:
    """Run a script with our parts registered. "mmyolo::train.py" is one of that package's tools."""
    package, _, name = script.partition("::")
    path = Path(script).expanduser()
    if name and package in ("mmdet", "mmyolo"):
        path = Path(get_installed_path(package), ".mim", "tools", name)
    if not path.is_file():
        raise UserError(f"The script {path} does not exist.")
    sys.argv = [str(path), *arguments]
    sys.path.insert(0, str(path.parent))  # As Python itself would.
    runpy.run_path(str(path), run_name="__main__")
