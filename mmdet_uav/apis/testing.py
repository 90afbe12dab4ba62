"""A test by the runner: the config for it, and the run."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from mmengine import Config
from mmengine.dist import broadcast_object_list, is_main_process
from mmengine.registry import MODELS

from mmdet_uav.apis.configs import apply_options, config_mistakes, load_config
from mmdet_uav.apis.launch import build_runner, join_processes
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.runs import find_weights
from mmdet_uav.engine.checkpoint import read_checkpoint
from mmdet_uav.engine.components import find_dataset_configs, is_config_of
from mmdet_uav.engine.trees import dicts, type_name
from mmdet_uav.evaluation.tables import print_scores
from mmdet_uav.models.detector import UAVDetector, last_stage
from mmdet_uav.utils.outputs import OutputDirectory

_TRAINING = ("train_dataloader", "train_cfg", "optim_wrapper", "param_scheduler")
_VALIDATION = ("val_dataloader", "val_cfg", "val_evaluator")


def config_for_test(
    model: str | Path,
    config: str | Path | Config | None,
    options: Mapping[str, Any],
    data: str | Path | None,
    split: str | None,
    protocol: str | None,
    max_det: int | None,
    results: str | Path | None,
    out: str | Path | None,
    show_dir: str | Path | None,
) -> Config:
    """Any shipped config has the loader and the metric. The checkpoint brings the model."""
    weights = find_weights(model)
    cfg = load_config("yolov5_s_visdrone" if config is None else config)
    trained = read_checkpoint(weights)["meta"]["model"]
    if config is None or type_name(trained) != type_name(cfg.model):
        cfg.model.test_cfg = trained.get("test_cfg")
        if is_config_of(cfg.model, UAVDetector, MODELS) and not is_config_of(
            trained, UAVDetector, MODELS
        ):
            cfg.model.type = "YOLODetector"  # A stand-in that accepts any `test_cfg`.
    for key in options:
        section = key.partition(".")[0]
        if section in (*_TRAINING, *_VALIDATION, "model") and not key.startswith("model.test_cfg"):
            raise UserError(f"`{key}` would have no effect on a test of a trained model.")
    given = {
        "data_root": data and str(data),
        "test_dataloader.dataset.split": split,
        "test_evaluator.protocol": protocol,
        "test_evaluator.max_det": max_det,
        "test_evaluator.results_dir": results and str(results),
        "default_hooks.drawing": show_dir
        and dict(type="DrawDetectionsHook", out_dir=str(show_dir)),
    }
    apply_options(cfg, {**options, **{k: v for k, v in given.items() if v is not None}})
    if any(metric.get("results_dir") for metric in dicts(cfg.test_evaluator)):
        for node in find_dataset_configs(cfg.test_dataloader):
            node["allow_unlabeled"] = True
    if max_det is not None:
        last_stage(cfg.model.test_cfg).max_per_img = max_det
    if out is not None:
        if Path(out).suffix not in (".pkl", ".pickle"):
            raise UserError(f"--out takes a .pkl file, not {out}. For result files use --results.")
        cfg.test_evaluator = [cfg.test_evaluator, dict(type="DumpResults", out_file_path=str(out))]
    cfg.update(dict.fromkeys(_TRAINING + _VALIDATION), load_from=weights, resume=False)
    cfg.default_hooks.pop("ema", None)
    return cfg


@contextmanager
def _stage_dump(cfg: Config) -> Iterator[None]:
    """Send the pickle of a `DumpResults` evaluator through an `OutputDirectory`."""
    with ExitStack() as stack:
        for metric in dicts(cfg.test_evaluator):
            if type_name(metric) == "DumpResults" and is_main_process():
                path = Path(metric["out_file_path"])
                outputs = OutputDirectory(path.parent)
                outputs.require_replaceable([path.name])
                metric["out_file_path"] = str(
                    stack.enter_context(outputs.create(path.name, "dump"))
                )
        yield


def run_test(
    cfg: Config,
    size: int | None,
    work_dir: str | Path | None,
    device: str | None,
    launcher: str | None,
) -> dict[str, Any]:
    join_processes(cfg, device, launcher)
    with tempfile.TemporaryDirectory() as scratch, config_mistakes(), _stage_dump(cfg):
        cfg.work_dir = str(work_dir or scratch)
        runner = build_runner(cfg)
        metrics = runner.test(size)
    summary = [getattr(runner.test_evaluator.metrics[0], "summary", None)]
    if summary[0] and is_main_process():
        print_scores(summary[0])
    broadcast_object_list(summary)
    return summary[0] or metrics
