"""Makes `_base_ = 'package::path'` work, for upstream's packages and for ours."""

import atexit
import functools
import shutil
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import mmcv.utils.ext_loader
import mmengine.config.config
import mmengine.hub.hub
import mmengine.utils
import mmengine.utils.dl_utils.misc
from mmengine.config.utils import MODULE2PACKAGE
from mmengine.registry import Registry
from mmengine.runner import Runner
from mmengine.utils import package_utils
from mmyolo import registry as mmyolo_registry

from mmdet_uav.core.files import get_writable_cache_dir
from mmdet_uav.utils.temporary import create_temporary_directory, remove_abandoned_directories

# The registries of the scope `mmdet_uav`, by MMYOLO's names for them.
REGISTRIES: dict[str, Registry] = {}


def is_installed(package: str) -> bool:
    spec = find_spec(package)
    return spec is not None and spec.origin is not None


def get_installed_path(package: str) -> str:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"{package} is not installed")
    path = Path(spec.origin).parent
    if package == "mmdet_uav" and not (path / ".mim" / "configs").is_dir():
        return str(_copy_checkout_configs(path.parent))
    return str(path)


@functools.cache
def _copy_checkout_configs(checkout: Path) -> Path:
    """Return a stand-in for the package directory, for a checkout that has no symlinks.

    MMEngine looks under `<package>/.mim`. On Windows, git checks its links out as text files.
    """
    parent, resources = get_writable_cache_dir("configs"), ExitStack()
    remove_abandoned_directories(parent)
    atexit.register(resources.close)
    directory = resources.enter_context(create_temporary_directory(parent))
    shutil.copytree(checkout / "configs", directory / ".mim" / "configs")
    shutil.copy(checkout / "model-index.yml", directory / ".mim")
    return directory


def patch() -> None:
    # These modules only compare `pkgutil.find_loader(name)`, removed in Python 3.14, with None.
    for module in (mmengine.utils.dl_utils.misc, mmcv.utils.ext_loader):
        module.pkgutil = SimpleNamespace(find_loader=find_spec)

    # Upstream's two functions need `pkg_resources`, which setuptools no longer ships.
    for module in (package_utils, mmengine.utils, mmengine.config.config, mmengine.hub.hub):
        for function in (is_installed, get_installed_path):
            if hasattr(module, function.__name__):
                setattr(module, function.__name__, function)

    # A `mmdet_uav::` base stamps its dicts with our scope, which must find MMYOLO's names.
    MODULE2PACKAGE["mmdet_uav"] = "mmdet_uav"
    for name, parent in vars(mmyolo_registry).items():
        if isinstance(parent, Registry) and parent.scope == "mmyolo":
            REGISTRIES[name] = Registry(
                parent.name, parent=parent, scope="mmdet_uav", locations=parent._locations
            )

    # The stamp also lands on `collate_fn`, and upstream would pass it to the function.
    build_dataloader = Runner.build_dataloader

    def build_without_scope(dataloader: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(dataloader, dict) and isinstance(dataloader.get("collate_fn"), dict):
            collate = {k: v for k, v in dataloader["collate_fn"].items() if k != "_scope_"}
            dataloader = {**dataloader, "collate_fn": collate}
        return build_dataloader(dataloader, *args, **kwargs)

    Runner.build_dataloader = staticmethod(build_without_scope)
