"""Tells third-party modules and hooks from those of this package and its pinned dependencies."""

_KNOWN_PACKAGES = {"mmdet_uav", "mmdet", "mmyolo", "mmcv", "mmengine", "torch"}


def is_third_party(instance: object) -> bool:
    """Whether the class of `instance` is defined outside this package, OpenMMLab and torch."""
    return type(instance).__module__.partition(".")[0] not in _KNOWN_PACKAGES
