"""The flags that the commands which run a model share."""

import argparse
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from mmdet_uav.core.errors import UserError

BUDGET = ("data", "epochs", "minutes", "batch", "size")


def given(args: argparse.Namespace, *names: str) -> dict[str, Any]:
    """Return those of these flags that have a value, so that the others keep the API's default."""
    return {name: getattr(args, name) for name in names if getattr(args, name) is not None}


def add_budget_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--data", help="a data set, as it was downloaded or saved")
    add("--epochs", type=int, metavar="N")
    add("--minutes", type=float, metavar="M", help="fit a run's whole schedule into this time")
    add("--batch", type=int, metavar="N", help="images a batch, in each process")
    add("--size", type=int, metavar="PIXELS", help="the input's long side")


def add_device_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--device", help="cpu, cuda or cuda:N (default: the best present)")


def add_import_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--import",
        dest="imports",
        action="append",
        default=[],
        metavar="MODULE",
        help="a module that registers a third party's parts",
    )


def add_config_flags(parser: argparse.ArgumentParser) -> None:
    add_import_flag(parser)
    parser.add_argument(
        "--cfg-options",
        nargs="+",
        action="extend",
        default=[],
        metavar="KEY=VALUE",
        help="override the config, such as classes=car,bus or optim_wrapper.optimizer.lr=0.02",
    )


def add_launcher_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--launcher",
        choices=["none", "pytorch", "slurm", "mpi"],
        help="how several processes were started (default: torchrun is recognised)",
    )
    parser.add_argument("--local-rank", "--local_rank", type=int, help=argparse.SUPPRESS)


def import_modules(args: argparse.Namespace) -> None:
    """Import what `--import` names, from the environment or the current folder."""
    if args.imports:
        import_module("mmdet_uav.registry")
        sys.path.append(str(Path.cwd()))
    for name in args.imports:
        try:
            import_module(name)
        except ModuleNotFoundError as error:
            raise UserError(f"--import {name}: {error}") from error


def cfg_options(args: argparse.Namespace) -> dict[str, Any]:
    """Parse `--cfg-options` as MMEngine does, which is too slow to import for `--help`."""
    from mmengine.config import DictAction

    for pair in args.cfg_options:
        if "=" not in pair:
            raise UserError(f"--cfg-options takes KEY=VALUE, not {pair!r}.")
    parsed = argparse.Namespace()
    try:
        DictAction([], "options")(argparse.ArgumentParser(), parsed, args.cfg_options)
    except AssertionError as error:
        raise UserError(f"--cfg-options: {error}") from error
    return parsed.options
