"""MMEngine's side of the data: the data set, its sampler and its transforms."""

import mmdet_uav.compat  # noqa: F401  # isort: skip

from mmdet_uav.datasets.loading.collate import stack_collate
from mmdet_uav.datasets.loading.colour import JitterHSV
from mmdet_uav.datasets.loading.crop import ObjectCrop
from mmdet_uav.datasets.loading.dataset import UAVDataset
from mmdet_uav.datasets.loading.distort import Distort
from mmdet_uav.datasets.loading.mosaic import MosaicAffine
from mmdet_uav.datasets.loading.sampler import SeededSampler
from mmdet_uav.datasets.loading.testing import FitImage

__all__ = [
    "Distort",
    "FitImage",
    "JitterHSV",
    "MosaicAffine",
    "ObjectCrop",
    "SeededSampler",
    "UAVDataset",
    "stack_collate",
]
