"""File and cache utilities, and the entry point that MMEngine's `get_model` calls."""

from importlib import import_module


def register_all_modules() -> None:
    import_module("mmdet_uav.registry")
