"""Gives upstream's classes the attributes by which ours declare the settings that they follow.

Subclasses inherit them, so a third party's head or transform resolves as its base class does.
"""

from mmyolo.datasets import transforms
from mmyolo.models import backbones, dense_heads


def patch() -> None:
    # YOLOv5 weights its losses by the class count and by the image area.
    dense_heads.YOLOv5Head.loss_weight_exponents = {
        "loss_cls": {"num_classes": 1},
        "loss_obj": {"input_size": 2},
    }
    # These inherit from YOLOv5Head, but normalize their losses by the number of positives.
    for name in ("RTMDetHead", "YOLOv6Head", "YOLOv8Head", "YOLOXHead"):
        getattr(dense_heads, name).loss_weight_exponents = {}

    for transform in (transforms.Mosaic, transforms.Mosaic9, transforms.YOLOXMixUp):
        transform.input_size_factors = {"img_scale": 1}
    for transform in (transforms.LetterResize, transforms.YOLOv5KeepRatioResize):
        transform.input_size_factors = {"scale": 1}
    transforms.YOLOv5RandomAffine.input_size_factors = {"border": -0.5}

    backbones.YOLOv5CSPDarknet.has_plain_stem = True
