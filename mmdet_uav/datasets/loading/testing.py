"""The test pipeline: the same reader and resize rule as prediction."""

from pathlib import Path
from typing import ClassVar

from mmcv.transforms import BaseTransform
from mmengine.registry import TRANSFORMS

from mmdet_uav.compat.packages import REGISTRIES
from mmdet_uav.core.images import as_bgr, read_image
from mmdet_uav.core.resize import GREY, fit_image


@REGISTRIES["TRANSFORMS"].register_module()
class LoadImageFromFile(BaseTransform):
    """Reads with `read_image`.

    `DetInferencer` accepts a pipeline only if it opens with this name, so the class takes it
    within our own scope: `dict(type="LoadImageFromFile", _scope_="mmdet_uav")`.
    """

    def transform(self, results: dict) -> dict:
        image = read_image(Path(results["img_path"]))
        return {**results, "img": image, "img_shape": image.shape[:2], "ori_shape": image.shape[:2]}


@TRANSFORMS.register_module()
class FitImage(BaseTransform):
    """Scales the long side to `size`, and pads the right and bottom to a multiple of 32."""

    setting_arguments: ClassVar = {"size": "input_size"}

    def __init__(self, size: int, pad_value: int = GREY) -> None:
        self.size, self.pad_value = size, pad_value

    def transform(self, results: dict) -> dict:
        source = as_bgr(results["img"])
        image, scale = fit_image(source, self.size, self.pad_value)
        fitted = dict(img=image, ori_shape=source.shape[:2], img_shape=image.shape[:2])
        # `DetInferencer` cannot save the result of an array whose path is there but None.
        given = {key: value for key, value in results.items() if value is not None}
        return {**given, **fitted, "scale_factor": scale}
