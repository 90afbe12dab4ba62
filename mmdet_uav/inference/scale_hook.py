"""Gives the runner's validation and test loops the scale selection and tiling of `Detector`."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmdet.structures import DetDataSample
from mmengine.dataset import Compose, pseudo_collate
from mmengine.hooks import Hook
from mmengine.registry import HOOKS
from mmengine.runner import Runner
from mmengine.structures import InstanceData
from torch import nn

from mmdet_uav.core.images import read_image
from mmdet_uav.core.postprocess import DEFAULT_CONFIDENCE, Boxes
from mmdet_uav.datasets.loading.testing import FitImage
from mmdet_uav.engine.snapshot import bare_model, describe_training_scale
from mmdet_uav.inference.scale import ScalePolicy, ScaleReporter, ScaleSelector
from mmdet_uav.inference.tiling import detect_tiled
from mmdet_uav.models.detector import last_stage

BATCH_SIZE = 4


@HOOKS.register_module()
class ScaleSelectionHook(Hook):
    """Replaces the predictions on a large image by those at its proper scale.

    Validation uses the tile size of training, if there is one. A test does too, and otherwise
    selects a scale for each large image. The hook acts on the model's output, before the
    evaluator, and only on pipelines that resize with `FitImage`.
    """

    def __init__(self) -> None:
        self._meta: dict[str, Any] = {}
        self._handle: torch.utils.hooks.RemovableHandle | None = None

    def after_load_checkpoint(self, runner: Runner, checkpoint: dict) -> None:
        self._meta = checkpoint.get("meta", {})

    def before_train(self, runner: Runner) -> None:
        self._meta = describe_training_scale(runner)

    def before_val(self, runner: Runner) -> None:
        if self._meta.get("tile_size"):
            self._attach_to_model(runner, runner.val_dataloader.dataset, report=False)

    def before_test(self, runner: Runner) -> None:
        self._attach_to_model(runner, runner.test_dataloader.dataset, report=True)

    def after_val(self, runner: Runner) -> None:
        if self._handle:
            self._handle.remove()

    after_test = after_val

    def _attach_to_model(self, runner: Runner, dataset: Any, report: bool) -> None:
        transforms = getattr(getattr(dataset, "pipeline", None), "transforms", [])
        index = next((i for i, step in enumerate(transforms) if isinstance(step, FitImage)), None)
        if index is None:
            return
        size, meta = transforms[index].size, self._meta
        training_tile = meta.get("tile_size") if size == meta.get("input_size", size) else None
        threshold = meta.get("confidence_threshold") or DEFAULT_CONFIDENCE
        self._policy = ScalePolicy.from_settings(size, "auto", training_tile)
        self._selector = ScaleSelector(size, threshold, meta.get("object_size"))
        self._reporter = ScaleReporter(size) if report and runner.rank == 0 else None
        self._pipeline = Compose(transforms[1:])  # The first transform loads the image.
        self._handle = bare_model(runner).register_forward_hook(self._rescale_predictions)

    def _rescale_predictions(self, model: nn.Module, _: Any, samples: list[DetDataSample]) -> None:
        for sample in samples:
            # The tiles pass through here too; they have no path.
            if sample.get("img_path") and max(sample.ori_shape) > self._policy.max_whole_side:
                self._rescale_sample(model, sample)

    def _rescale_sample(self, model: nn.Module, sample: DetDataSample) -> None:
        (height, width), whole = sample.ori_shape, _extract_boxes(sample)
        load_image = cache(partial(read_image, Path(sample.img_path)))
        detect = partial(self._detect_views, model)
        tile, probed = self._policy.tile, {(0, 0, width, height): whole}
        if tile is None:
            tile, probed = self._selector.select_scale((width, height), load_image, whole, detect)
        if self._reporter:
            self._reporter.report_scale(sample.img_path, width, height, tile or 0)
        if tile:
            boxes = detect_tiled(load_image(), detect, tile, known=probed)
            boxes = boxes.take(slice(last_stage(model.test_cfg).get("max_per_img")))
            xyxy, scores, labels = map(torch.from_numpy, boxes)
            sample.pred_instances = InstanceData(bboxes=xyxy, scores=scores, labels=labels)

    def _detect_views(self, model: Any, views: Sequence[np.ndarray]) -> list[Boxes]:
        results: list[Boxes] = []
        for start in range(0, len(views), BATCH_SIZE):
            batch = [self._pipeline({"img": view}) for view in views[start : start + BATCH_SIZE]]
            results += map(_extract_boxes, model.test_step(pseudo_collate(batch)))
        return results


def _extract_boxes(sample: DetDataSample) -> Boxes:
    instances = sample.pred_instances.cpu()
    boxes = Boxes(
        instances.bboxes.float().numpy(), instances.scores.float().numpy(), instances.labels.numpy()
    )
    return boxes.take(np.argsort(-boxes.scores, kind="stable"))
