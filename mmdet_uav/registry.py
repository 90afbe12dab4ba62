"""The one import that applies the compatibility layer and registers our parts.

The parts go into MMEngine's root registries, so their bare names work in MMDetection's scope
as well as MMYOLO's.
"""

import mmdet_uav.compat  # isort: skip

import mmdet.datasets
import mmdet.engine  # noqa: F401
import mmyolo.datasets
import mmyolo.engine  # noqa: F401

import mmdet_uav.datasets.loading
import mmdet_uav.engine
import mmdet_uav.evaluation.metric
import mmdet_uav.inference.scale_hook
import mmdet_uav.models  # noqa: F401
