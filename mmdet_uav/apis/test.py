"""`mmdet-uav test`."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from mmdet_uav.analysis.history import require_trained_data
from mmdet_uav.core.console import say
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.postprocess import Selection
from mmdet_uav.evaluation.tables import print_scores
from mmdet_uav.inference.detector import Detector
from mmdet_uav.inference.loading import exported_file, shipped_int8
from mmdet_uav.inference.scoring import score_detector, unseen_images

if TYPE_CHECKING:  # OpenMMLab is imported only where it is used: an exported model needs none.
    from mmengine import Config


def test(
    model: str | Path,
    *,
    config: "str | Path | Config | None" = None,
    data: str | Path | None = None,
    split: str | None = None,
    size: int | None = None,
    protocol: str | None = None,
    max_det: int | None = None,
    results: str | Path | None = None,
    out: str | Path | None = None,
    show_dir: str | Path | None = None,
    work_dir: str | Path | None = None,
    cfg_options: Mapping[str, Any] | None = None,
    device: str | None = None,
    launcher: str | None = None,
    runtime: str | None = None,
    tile: int | Literal["auto"] | None = None,
    overlap: int | None = None,
) -> dict[str, Any]:
    """Score a model, print the scores and return them as `--json` does.

    The keywords are the command's flags. `data` defaults to the config's, else to the run's. An
    exported model, a zoo model's INT8 form, a `runtime` or a `tile` is scored through `Detector`,
    and any other by the runner. Either selects the scale of large images, unless `size` or `tile`
    is given.
    """
    if data is None and config is None:
        data = (cfg_options or {}).get("data_root") or require_trained_data(model)
        say(f"Testing on {data}.")
    in_group = launcher not in (None, "none") or int(os.environ.get("WORLD_SIZE", 1)) > 1
    flags = {"--out": out, "--work-dir": work_dir, "--cfg-options": cfg_options}
    for_runner = [flag for flag, value in flags.items() if value] + ["torchrun"] * in_group
    for_detector = runtime or tile or overlap is not None or exported_file(model)
    if for_detector and for_runner:
        raise UserError(f"{for_runner[0]} does not go with an exported model, --runtime or --tile.")
    if not for_detector and (for_runner or not shipped_int8(model, device)):
        from mmdet_uav.apis.testing import config_for_test, run_test

        options = dict(cfg_options or {})
        size = size or options.pop("input_size", None)
        if size or tile == 0:
            options["default_hooks.scale"] = None
        cfg = config_for_test(
            model, config, options, data, split, protocol, max_det, results, out, show_dir
        )
        return run_test(cfg, size, work_dir, device, launcher)

    if tile is None:
        tile = 0 if size else "auto"
    settings: dict[str, Any] = dict(conf=None, max_det=max_det, tile=tile, overlap=overlap)
    if config is not None:
        root, rule = _read_config(config)
        data = data or root
        settings.update(conf=rule.conf, iou=rule.iou, max_det=max_det or rule.max_det)
    settings["multi_label"] = True
    detector = Detector(model, size=size, runtime=runtime or "auto", device=device, **settings)
    say(f"Testing with {detector.runtime.name}.")
    source, records = unseen_images(detector, str(data), split)
    scores = score_detector(detector, source, records, protocol, results, show_dir)
    print_scores(scores | {"warnings": source.notes})
    return scores


def _read_config(config: "str | Path | Config") -> tuple[str, Selection]:
    """What a config adds to a test through `Detector`: its data and its `test_cfg`."""
    from mmdet_uav.apis.configs import load_config
    from mmdet_uav.models.detector import has_plain_nms, selection

    cfg = load_config(config)
    if not has_plain_nms(cfg.model.test_cfg):
        raise UserError("An exported model, --runtime and --tile use plain NMS, unlike the config.")
    return cfg.data_root, selection(cfg.model.test_cfg)
