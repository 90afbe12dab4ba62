"""`mmdet-uav models`."""

from typing import Any

from mmdet_uav import zoo
from mmdet_uav.core.text import figure


def models() -> dict[str, dict[str, Any]]:
    """Return each zoo model's record, by its name."""
    return {name: zoo.record(name) for name in zoo.names()}


def cells(records: dict[str, dict[str, Any]]) -> tuple[list[str], list[list[str]]]:
    """Return the header and rows of the zoo's table."""
    header = ["Name", "Params M", "Input", "Epochs", "Minutes"]
    header += ["AP", "AP50", "Official AP", "Official AP50"]
    return header, [
        [
            name,
            figure(record["params"] / 1e6, 2),
            str(record["input_size"]),
            *(str(zoo.spent(record, unit)) for unit in ("epochs", "minutes")),
            *(figure(record["scores"][p][k]) for p in ("coco", "visdrone") for k in ("AP", "AP50")),
        ]
        for name, record in records.items()
    ]
