"""A YOLO detector that decodes in float32 and ends in the project's one post-processing path."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import torch
from mmdet.structures import SampleList
from mmengine.registry import MODELS
from mmengine.structures import InstanceData
from mmyolo.models.dense_heads import YOLOv5HeadModule
from mmyolo.models.detectors import YOLODetector
from torch import Tensor

from mmdet_uav.core.postprocess import Dense, Selection, select_boxes, to_source
from mmdet_uav.ops.candidates import reduce_candidates

CANDIDATES = 30_000


def last_stage(test_cfg: Any) -> Any:
    """The part of a model's `test_cfg` that selects its detections, and not its proposals."""
    return test_cfg.get("rcnn", test_cfg)


def has_plain_nms(test_cfg: Mapping[str, Any] | None) -> bool:
    """Whether `selection` captures all that a model's `test_cfg` asks of NMS."""
    nms = last_stage(test_cfg or {}).get("nms") or {}
    return nms.get("type") == "nms" and nms.keys() == {"type", "iou_threshold"}


def selection(test_cfg: Mapping[str, Any]) -> Selection:
    """Read a model's `test_cfg`."""
    test_cfg = last_stage(test_cfg)
    if "multi_label" not in test_cfg:  # MMDetection's heads keep every class, and cap by level.
        test_cfg = {**test_cfg, "multi_label": True, "nms_pre": CANDIDATES}
    return Selection(
        conf=test_cfg["score_thr"],
        iou=test_cfg["nms"]["iou_threshold"],
        max_det=test_cfg["max_per_img"],
        nms_pre=test_cfg["nms_pre"],
        multi_label=test_cfg["multi_label"],
        vote_iou=test_cfg.get("vote_iou"),
    )


def _flatten(maps: Sequence[Tensor], width: int) -> Tensor:
    return torch.cat(
        [x.permute(0, 2, 3, 1).reshape(x.shape[0], -1, width) for x in maps], 1
    ).float()


@MODELS.register_module()
class UAVDetector(YOLODetector):
    """`YOLODetector`, for any MMYOLO box head or a head with its own `decode`.

    An image's detections do not depend on what else is in its batch. On a GPU, `predict` runs
    the network in float16 unless that overflows.
    """

    def dense(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        """Return every candidate: float32 boxes (B, N, 4) as xyxy and scores (B, N, classes)."""
        head, features = self.bbox_head, self.extract_feat(inputs)
        if hasattr(head, "decode"):
            return head.decode(*head(features))
        if type(head.head_module) is YOLOv5HeadModule:  # Its own split copies each map twice.
            maps = [conv(x) for conv, x in zip(head.head_module.convs_pred, features, strict=True)]
            rows = _flatten(maps, 5 + head.num_classes)
            boxes, scores = rows[..., :4], rows[..., 5:].sigmoid() * rows[..., 4:5].sigmoid()
        else:
            maps, box_maps, *objectness = head(features)
            boxes, scores = _flatten(box_maps, 4), _flatten(maps, head.num_classes).sigmoid()
            if objectness and objectness[0] is not None:
                scores = scores * _flatten(objectness[0], 1).sigmoid()
        return self._decode(boxes, [x.shape[2:] for x in maps]), scores

    def _decode(self, boxes: Tensor, sizes: list[torch.Size]) -> Tensor:
        head = self.bbox_head
        if hasattr(
            generator := head.prior_generator, "base_anchors"
        ):  # Uploaded once, not per call.
            generator.base_anchors = [level.to(boxes.device) for level in generator.base_anchors]
        priors = head.prior_generator.grid_priors(sizes, device=boxes.device)
        strides = [
            torch.full_like(level[:, 0], stride)
            for level, stride in zip(priors, head.featmap_strides, strict=True)
        ]
        return head.bbox_coder.decode(torch.cat(priors)[None], boxes, torch.cat(strides))

    @torch.no_grad()
    def _find_candidates(self, inputs: Tensor, rule: Selection) -> list[Dense]:
        if inputs.is_cuda:
            with torch.autocast("cuda", torch.float16):
                boxes, scores = self.dense(inputs)
            if not scores.sum().isfinite():
                boxes, scores = self.dense(inputs)
            return reduce_candidates(boxes, scores, rule)
        return list(zip(*(output.cpu().numpy() for output in self.dense(inputs)), strict=True))

    def predict(
        self, batch_inputs: Tensor, batch_data_samples: SampleList, rescale: bool = True
    ) -> SampleList:
        letterboxed = any("pad_param" in sample for sample in batch_data_samples)
        if not has_plain_nms(self.test_cfg) or letterboxed or not rescale:
            return super().predict(batch_inputs, batch_data_samples, rescale)

        by_shape = defaultdict(list)
        for index, sample in enumerate(batch_data_samples):
            by_shape[tuple(sample.pad_shape)].append(index)
        rule = selection(self.test_cfg)
        for (height, width), indices in by_shape.items():
            inputs = batch_inputs[indices, :, :height, :width]
            inputs = inputs.contiguous(memory_format=torch.channels_last)
            candidates = self._find_candidates(inputs, rule)
            for index, dense in zip(indices, candidates, strict=True):
                sample = batch_data_samples[index]
                found = select_boxes(*dense, rule)
                found = to_source(found, tuple(sample.scale_factor), *sample.ori_shape[1::-1])
                xyxy, scores, labels = (torch.from_numpy(x).to(inputs.device) for x in found)
                sample.pred_instances = InstanceData(bboxes=xyxy, scores=scores, labels=labels)
        return batch_data_samples
