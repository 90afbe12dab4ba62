"""`mmdet-uav info`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mmdet_uav import zoo
from mmdet_uav.core.errors import UserError
from mmdet_uav.inference.loading import exported_file, open_runtime, shipped_int8


def info(
    model: str | Path, *, size: int | None = None, cfg_options: Mapping[str, Any] | None = None
) -> dict[str, Any]:
    """Return the cost of a config or a model, at its own input size or `size`."""
    if size is None and not cfg_options:  # An export knows its cost, with no torch to import.
        model = shipped_int8(model, "cpu") or model
    if exported_file(model):
        card = open_runtime(model, device="cpu").card
        if cfg_options or size not in (None, card.input_size):
            raise UserError(f"{model} records its cost as exported, at size {card.input_size}.")
        return {**card.cost, "input_size": card.input_size, "classes": list(card.classes)}

    # Imported here, since an exported model needs neither torch nor OpenMMLab.
    from mmengine.logging import MMLogger
    from mmengine.registry import MODELS

    from mmdet_uav.analysis.cost import model_cost
    from mmdet_uav.apis.configs import config_mistakes, load_config
    from mmdet_uav.engine.checkpoint import read_checkpoint
    from mmdet_uav.engine.logs import quieten
    from mmdet_uav.engine.resolve import resolve_config
    from mmdet_uav.engine.settings import require_input_size

    quieten(MMLogger.get_current_instance())
    if Path(model).suffix == ".pth" or Path(model).is_dir() or zoo.folder(model):
        if cfg_options:
            raise UserError("--cfg-options would have no effect: a checkpoint has its own model.")
        meta = read_checkpoint(model)["meta"]
        parts, own_size = meta["model"], meta["input_size"]
        classes = list(meta["dataset_meta"]["classes"])
    else:
        cfg = resolve_config(load_config(model, cfg_options))
        parts, own_size, classes = cfg.model, cfg.input_size, cfg.classes
    size = own_size if size is None else size
    require_input_size(size)
    with config_mistakes():
        detector = MODELS.build({"_scope_": "mmyolo", **parts})
    return {**model_cost(detector, size), "input_size": size, "classes": classes}
