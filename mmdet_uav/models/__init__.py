"""Model parts. Importing this registers them."""

import mmdet_uav.compat  # noqa: F401  # isort: skip

from mmdet_uav.models.backbones.ghost_csp import GhostCSPDarknet
from mmdet_uav.models.backbones.kestrel import KestrelNet
from mmdet_uav.models.backbones.laplace_csp import LaplaceCSPDarknet
from mmdet_uav.models.detector import UAVDetector
from mmdet_uav.models.heads.kestrel import KestrelHead
from mmdet_uav.models.heads.yolov5 import SparseYOLOv5Head
from mmdet_uav.models.losses.focal_eiou import FocalEIoULoss
from mmdet_uav.models.necks.clau_pafpn import CLAUPAFPN
from mmdet_uav.models.necks.ela_pan import ELAPAN
from mmdet_uav.models.necks.kestrel_fpn import KestrelFPN
from mmdet_uav.models.preprocessor import SampleDataPreprocessor, UAVDataPreprocessor

__all__ = [
    "CLAUPAFPN",
    "ELAPAN",
    "FocalEIoULoss",
    "GhostCSPDarknet",
    "KestrelFPN",
    "KestrelHead",
    "KestrelNet",
    "LaplaceCSPDarknet",
    "SampleDataPreprocessor",
    "SparseYOLOv5Head",
    "UAVDataPreprocessor",
    "UAVDetector",
]
