"""The protocols as an MMEngine metric."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from mmengine.evaluator import BaseMetric
from mmengine.registry import METRICS

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.records import ImageRecord, Predictions
from mmdet_uav.datasets.source import DataSource, open_data
from mmdet_uav.evaluation.confidence import select_confidence_threshold
from mmdet_uav.evaluation.scoring import (
    by_protocol,
    check_settings,
    figures,
    has_targets,
    score_all,
    summarize_submission,
)
from mmdet_uav.evaluation.writers import as_written, open_results_directory, write_results


@METRICS.register_module()
class DroneMetric(BaseMetric):
    """Score a model under the data's protocol and COCO's, as "visdrone/AP", "coco/AP", ...

    Figures are in percent, and undefined ones are left out. The annotations come from the files
    that the dataset's metainfo names (`data_root`, `classes`, `split`, `scored`, `trained_on`),
    restricted to its `indices`, and a sample's `img_id` is the index of its record among those.

    Args:
        protocol: "visdrone", "uavdt", "coco" or "voc"; None for the data's own.
        max_det: The detection cap of every figure.
        results_dir: Where to write result files, which `mmdet-uav eval` scores the same. Images
            without labels are then accepted, and give no figures.

    Attributes:
        summary: On the main process, all that `score_all` returned in the latest evaluation.
        confidence_threshold: Likewise, what `select_confidence_threshold` returned.
    """

    default_prefix = ""  # The keys name their protocol already.

    def __init__(
        self, protocol: str | None = None, max_det: int = 500, results_dir: str | Path | None = None
    ) -> None:
        # "gpu" means the process group, on CPUs too; "cpu" needs a folder that all nodes share.
        super().__init__(collect_device="gpu")
        check_settings((), "coco" if protocol is None else protocol, max_det)
        self.protocol = protocol
        self.max_det = max_det
        self.results_dir = results_dir
        self.summary: dict[str, Any] | None = None
        self.confidence_threshold: float | None = None

    def process(self, data_batch: Any, data_samples: Sequence[dict]) -> None:
        if self.results_dir is not None and not self.results:  # Fail before the test, not after.
            open_results_directory(self.results_dir, *self._open_records())
        for sample in data_samples:
            instances = sample["pred_instances"]
            boxes, scores, labels = (
                torch.as_tensor(instances[key]).detach().cpu().double().numpy()
                for key in ("bboxes", "scores", "labels")
            )
            xywh = boxes.reshape(-1, 4).copy()
            xywh[:, 2:] -= xywh[:, :2]
            found = as_written(Predictions(xywh, scores, labels.astype("int64")))
            self.results.append((int(sample["img_id"]), found))

    def evaluate(self, size: int) -> dict[str, float]:
        # MMEngine would keep the first `size` results; repeats are dropped by id instead.
        return super().evaluate(sys.maxsize)

    def _open_records(self) -> tuple[DataSource, list[ImageRecord]]:
        meta = self.dataset_meta
        if not meta or "data_root" not in meta:
            raise UserError(
                "DroneMetric needs a dataset whose metainfo has `data_root`: set test_mode=True."
            )
        split = meta.get("split")
        source = open_data(meta["data_root"], meta["classes"], meta.get("trained_on"))
        records = source.scored(split) if meta.get("scored", True) else source.split(split)
        indices = meta.get("indices")
        return source, records if indices is None else [records[index] for index in indices]

    def compute_metrics(self, results: list[tuple[int, Predictions]]) -> dict[str, float]:
        source, records = self._open_records()
        root = self.dataset_meta["data_root"]
        protocol = self.protocol or source.protocol
        check_settings(source.classes, protocol, self.max_det, source.protocol)
        if self.results_dir is None and not has_targets(records):
            raise UserError(f"The {len(records)} images to score in {root} hold no objects.")

        by_id = dict(reversed(results))
        if by_id.keys() != set(range(len(records))):
            raise UserError(
                f"The {len(by_id)} images that were run are not the {len(records)} to score in "
                f"{root}. The loader must neither drop nor filter any."
            )
        predictions = [by_id[index] for index in range(len(records))]
        if self.results_dir is not None:
            write_results(Path(self.results_dir), source, records, predictions)
            if not has_targets(records):
                self.summary = summarize_submission(records, self.results_dir)
                return {}
        self.summary = score_all(records, predictions, source.classes, protocol, self.max_det)
        self.confidence_threshold = select_confidence_threshold(records, predictions)
        return {
            f"{part['protocol']}/{name}": value
            for part in by_protocol(self.summary)
            for name, value in figures(part).items()
            if value is not None
        }
