"""Reads a config with its overrides, and turns upstream's complaints about it into ours."""

import copy
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mmengine import Config

import mmdet_uav.registry  # noqa: F401
from mmdet_uav import zoo
from mmdet_uav.compat.packages import get_installed_path
from mmdet_uav.core.errors import UserError, did_you_mean
from mmdet_uav.engine.settings import KNOWN_KEYS, no_effect

SHIPPED = Path(get_installed_path("mmdet_uav"), ".mim", "configs")

_UPSTREAM_MISTAKES = re.compile(
    "unexpected keyword argument|missing \\d+ required|is not in the .* registry"
)


def find_config(name: str | Path) -> Path:
    """Return the file `name`, or else the shipped config that it names, such as by its stem."""
    path = Path(str(name).removeprefix("mmdet_uav::")).expanduser()
    shipped = {file.stem: file for file in SHIPPED.rglob("*.py") if "_base_" not in file.parts}
    if path.is_file():
        return path
    if path.stem in shipped:
        tail = path.with_suffix(".py").parts
        if shipped[path.stem].parts[-len(tail) :] == tail:
            return shipped[path.stem]
    raise UserError(f"The config {name} does not exist.{did_you_mean(path.stem, shipped)}")


def find_zoo_config(name: str | Path | Config) -> Path | None:
    """Return the config that trained the zoo model `name`, or None if `name` is not one."""
    directory = None if isinstance(name, Config) else zoo.folder(name)
    return directory and SHIPPED / zoo.record(directory.name)["config"].removeprefix("configs/")


def is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(SHIPPED.resolve())


def load_config(config: str | Path | Config, options: Mapping[str, Any] | None = None) -> Config:
    """Return a copy of the config, with `options` such as {"train_cfg.max_epochs": 5} set."""
    if isinstance(config, Config):
        cfg = copy.deepcopy(config)
    else:
        path = find_config(config)
        if not is_shipped(path):  # Its `custom_imports` may be beside it, or here.
            folders = dict.fromkeys(map(str, (path.parent.absolute(), Path.cwd())))
            sys.path += [folder for folder in folders if folder not in sys.path]
        try:
            cfg = Config.fromfile(path)
        except Exception as error:  # A config is a program, so it can raise anything.
            raise UserError(f"{config} cannot be read as a config: {_cause(error)}") from error
    apply_options(cfg, options or {})
    return cfg


def _cause(error: Exception) -> BaseException:
    """MMEngine buries a failed import under the whole of `sys.path`."""
    return error.__cause__ or error if isinstance(error, ImportError) else error


def apply_options(cfg: Config, options: Mapping[str, Any]) -> None:
    for key, value in options.items():
        if (top := key.partition(".")[0]) not in KNOWN_KEYS:
            raise no_effect(top)
        if key == "classes" and isinstance(value, str):
            value = [value]
        try:
            cfg.merge_from_dict({key: value})
        except (KeyError, TypeError) as error:
            raise UserError(f"The option {key} cannot be set: {error}") from error


@contextmanager
def config_mistakes() -> Iterator[None]:
    """Report a misspelt keyword or type in a config as the user's mistake, not as a crash."""
    try:
        yield
    except (TypeError, KeyError) as error:
        if not _UPSTREAM_MISTAKES.search(str(error)):
            raise
        cause = str(error.args[0]).partition(". Please check")[0]
        raise UserError(f"The config does not build: {cause}") from error
