"""Makes MMEngine load checkpoints, from a path or a URL, without running code from them."""

import pickle
from pathlib import Path
from typing import Any

import mmengine.runner.runner
import numpy as np
import torch
from mmengine.logging import HistoryBuffer
from mmengine.runner import CheckpointLoader, find_latest_checkpoint

from mmdet_uav import zoo
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.runs import find_weights
from mmdet_uav.utils.download import download_to_cache, remove_download


def _statistic(owner: Any, name: str) -> Any:
    """Stands in for `getattr`, through which a pickled `HistoryBuffer` names its methods."""
    if owner is not HistoryBuffer or name not in ("min", "max", "mean", "current"):
        raise pickle.UnpicklingError(f"getattr({owner!r}, {name!r}) is not allowed")
    return getattr(HistoryBuffer, name)


# What upstream's checkpoints hold beside tensors. Ours need none of it.
_ALLOWED: list[Any] = [
    HistoryBuffer,
    (_statistic, "builtins.getattr"),
    np.ndarray,
    np.dtype,
    *{type(np.dtype(code)) for code in "?bBhHiIlLqQefd"},
    *(
        (function, f"numpy.{core}.multiarray.{function.__name__}")
        for function in (np.empty(0).__reduce__()[0], np.float64(0).__reduce__()[0])
        for core in ("core", "_core")  # NumPy 1 and 2
        if callable(function)
    ),
]


def load_from_local(filename: str | Path, map_location: Any = "cpu") -> Any:
    """Load tensors and plain data. The allow-list holds only during this call."""
    with Path(filename).expanduser().open("rb") as file:
        try:
            with torch.serialization.safe_globals(_ALLOWED):
                return torch.load(file, map_location=map_location, weights_only=True)
        except Exception as error:  # Broken files raise a dozen different kinds.
            raise UserError(
                f"{filename} cannot be loaded: it is cut short, is not a checkpoint, or holds "
                "objects other than tensors and plain data."
            ) from error


def load_from_http(filename: str, map_location: Any = "cpu", **_: Any) -> Any:
    path = download_to_cache(filename)
    try:
        return load_from_local(path, map_location)
    except UserError as error:
        remove_download(path)
        raise UserError(str(error).replace(str(path), filename)) from error


def load_from_zoo(filename: str, map_location: Any = "cpu") -> Any:
    """Load "mmdet-uav://kestrel-n", which is how the model index and `init_cfg` can name ours."""
    return load_from_local(find_weights(filename), map_location)


def _latest_checkpoint(work_dir: str) -> str | None:
    name = find_latest_checkpoint(work_dir)
    return name and str(Path(work_dir, name))


def patch() -> None:
    # `torch.load` refuses MMEngine's own files, while its URL loader unpickles anything.
    CheckpointLoader.register_scheme("", load_from_local, force=True)
    CheckpointLoader.register_scheme(("http://", "https://"), load_from_http, force=True)
    CheckpointLoader.register_scheme(zoo.SCHEME, load_from_zoo)
    mmengine.runner.checkpoint.load_from_http = load_from_http  # `torchvision://` and its kin
    # Our `last_checkpoint` is relative, so that a run's folder can move.
    mmengine.runner.runner.find_latest_checkpoint = _latest_checkpoint
