"""The only code that patches upstream. Importing it applies every patch, once.

It must load before `mmdet.models` and `mmyolo`. The patches are written against the exact
versions in `versions.TESTED`.
"""

from mmdet_uav.compat import versions, warning_filters

warning_filters.patch()
versions.require_tested()

from mmdet_uav.compat import autocast, checkpoints, distributed, operators, packages  # noqa: E402

packages.patch()
operators.patch()
autocast.patch()
checkpoints.patch()
distributed.patch()

# These import upstream's models.
from mmdet_uav.compat import dataset_wrappers, declarations, hooks, loggers, trident  # noqa: E402

dataset_wrappers.patch()
declarations.patch()
hooks.patch()
loggers.patch()
trident.patch()
