"""Takes a loader's uint8 batch to the network's input."""

from mmdet.models.data_preprocessors import DetDataPreprocessor
from mmdet.structures import DetDataSample
from mmengine.registry import MODELS
from mmengine.structures import InstanceData
from mmyolo.models.data_preprocessors import YOLOv5DetDataPreprocessor
from torch import Tensor


@MODELS.register_module()
class UAVDataPreprocessor(YOLOv5DetDataPreprocessor):
    """`YOLOv5DetDataPreprocessor`, keeping a training batch channels-last and in one copy."""

    def normalize(self, images: Tensor) -> Tensor:
        """Take BGR images (B, 3, H, W) in 0 to 255 to the network's float32 input."""
        images = images.flip(1) if self._channel_conversion else images.clone()
        images = images.float()
        return images.sub_(self.mean).div_(self.std) if self._enable_normalize else images

    def forward(self, data: dict, training: bool = False) -> dict:
        if not training or self.batch_augments is not None:
            return super().forward(data, training)
        data = self.cast_data(data)
        inputs = self.normalize(data["inputs"])
        metas = [{"batch_input_shape": inputs.shape[2:]}] * len(inputs)
        return {"inputs": inputs, "data_samples": {**data["data_samples"], "img_metas": metas}}


@MODELS.register_module()
class SampleDataPreprocessor(DetDataPreprocessor):
    """Lets any MMDetection model train on our loader, by unpacking a batch into data samples."""

    normalize = UAVDataPreprocessor.normalize

    def forward(self, data: dict, training: bool = False) -> dict:
        if not isinstance(data["data_samples"], dict):
            return super().forward(data, training)
        data = self.cast_data(data)
        inputs, rows = self.normalize(data["inputs"]), data["data_samples"]["bboxes_labels"]
        samples = blank_samples(inputs)
        for index, sample in enumerate(samples):
            own = rows[rows[:, 0] == index]
            sample.gt_instances = InstanceData(bboxes=own[:, 2:], labels=own[:, 1].long())
        for augment in self.batch_augments or ():
            inputs, samples = augment(inputs, samples)
        return {"inputs": inputs, "data_samples": samples}


def blank_samples(inputs: Tensor) -> list[DetDataSample]:
    """Return a sample for each of (B, 3, H, W) images, which says that it is whole and unscaled."""
    keys = ("ori_shape", "img_shape", "pad_shape", "batch_input_shape")
    meta = {**dict.fromkeys(keys, tuple(inputs.shape[2:])), "scale_factor": (1.0, 1.0)}
    return [DetDataSample(metainfo=meta) for _ in inputs]
