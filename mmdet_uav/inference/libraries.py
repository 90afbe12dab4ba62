"""Imports the libraries of the `deploy` extra, with their telemetry off."""

import os
import sys
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from mmdet_uav.core.errors import UserError

_NO_TELEMETRY = ("OPENVINO_TELEMETRY_OPTOUT", "NNCF_CI", "ORT_DISABLE_TELEMETRY")


def installed(*names: str) -> bool:
    return all(find_spec(name) for name in names)


def require(name: str) -> Any:
    """Import `name`, or say how to install it."""
    if not installed(name):
        if name == "onnxruntime" and sys.version_info >= (3, 15):  # As in pyproject.toml's marker.
            raise UserError(
                "This needs ONNX Runtime, which the `deploy` extra does not install on Python 3.15 "
                "and later because it has no build for them yet. Use OpenVINO (`--runtime "
                "openvino`; for INT8, export to a .xml file), or Python 3.14."
            )
        raise UserError(f"This needs {name}. In the checkout, run `pip install '.[deploy]'`.")
    os.environ.update(dict.fromkeys(_NO_TELEMETRY, "1"))
    # Older releases know no such variable, but do without their telemetry if it fails to import.
    hidden = name in ("openvino", "nncf") and "openvino_telemetry" not in sys.modules
    if hidden:
        sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    try:
        return import_module(name)
    finally:
        if hidden:
            del sys.modules["openvino_telemetry"]


@cache
def openvino_core() -> Any:
    """The process's one OpenVINO core.

    Each core swaps the thread's signal stack, and swaps it back when it is freed. Two that are
    freed out of order leave one that is unmapped, and the next Ctrl-C is a segmentation fault.
    """
    return require("openvino").Core()


def select_export_runtime(format: str, int8: bool = False) -> str:
    """Return the runtime that verifies an export in `format`: "onnx" or "openvino".

    That is the format's own runtime, except that OpenVINO runs a float ONNX file where ONNX
    Runtime is not installed.

    Raises:
        UserError: If that runtime is not installed.
    """
    if format == "onnx" and (int8 or installed("onnxruntime")):
        require("onnxruntime")
        return "onnx"
    require("openvino")
    return "openvino"
