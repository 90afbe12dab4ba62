"""Runs any MMDetection model up to its NMS, so that ours can follow as for every other model."""

import mmdet_uav.compat  # noqa: F401  # isort: skip

import torch
from mmdet.models.detectors import BaseDetector
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from mmdet_uav.models.detector import CANDIDATES
from mmdet_uav.models.preprocessor import blank_samples


class StockNetwork(nn.Module):
    """Takes what `Network` does. A candidate has a score for one class, and 0 for the others."""

    def __init__(self, model: BaseDetector, class_count: int) -> None:
        super().__init__()
        self.model, self.class_count = model.eval(), class_count
        head = model.roi_head if hasattr(model, "roi_head") else model.bbox_head
        head.test_cfg.update(nms=None, max_per_img=CANDIDATES)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        inputs = self.model.data_preprocessor.normalize(pixels.permute(0, 3, 1, 2))
        boxes, scores = [], []
        for sample in self.model.predict(inputs, blank_samples(inputs)):
            found = sample.pred_instances
            by_class = torch.eye(self.class_count, device=inputs.device)[found.labels]
            boxes.append(found.bboxes)
            scores.append(by_class * found.scores[:, None])
        return pad_sequence(boxes, batch_first=True), pad_sequence(scores, batch_first=True)
