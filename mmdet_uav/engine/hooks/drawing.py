"""Saves each tested image with its detections drawn."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mmengine.hooks import Hook
from mmengine.registry import HOOKS
from mmengine.runner import Runner

from mmdet_uav.core.images import read_image
from mmdet_uav.core.postprocess import Boxes
from mmdet_uav.evaluation.drawings import DrawingDirectory


@HOOKS.register_module()
class DrawDetectionsHook(Hook):
    """Writes `<out_dir>/<record name>.jpg`, showing the detections that score at least `conf`."""

    def __init__(self, out_dir: str, conf: float = 0.25) -> None:
        self.out_dir, self.conf = Path(out_dir), conf

    def before_test(self, runner: Runner) -> None:
        dataset = runner.test_dataloader.dataset
        self.drawings = DrawingDirectory(self.out_dir, dataset.records, dataset.metainfo["classes"])

    def after_test(self, runner: Runner) -> None:
        self.drawings.remove_stale()

    def after_test_iter(self, runner: Runner, outputs: Sequence[Any], **_: Any) -> None:
        dataset = runner.test_dataloader.dataset
        for sample in outputs:
            record, found = dataset.records[sample.img_id], sample.pred_instances
            found = found[found.scores >= self.conf].cpu().numpy()
            boxes = Boxes(found.bboxes, found.scores, found.labels)
            self.drawings.write(record, read_image(record.path), boxes)
