"""What a model says about itself, in a form that travels inside an exported file."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from numbers import Real
from pathlib import Path
from typing import Any

from mmdet_uav.core.errors import UserError, require_range
from mmdet_uav.core.postprocess import DEFAULT_CONFIDENCE, Selection
from mmdet_uav.core.resize import MAX_SIZE, MIN_SIZE, STRIDE

KEY = "mmdet_uav"  # Of the card, in a file's metadata.
VERSION = 2  # Version 1 lacks `confidence_threshold`, `object_size` and `tile_size`.

# An exported graph holds the bare network between these tensors: see `graph.wrap`.
PIXELS = "fitted_pixels"
DENSE = ("dense_boxes", "dense_scores")


def get_calibration(meta: Mapping[str, Any]) -> dict[str, Any]:
    """Return the optional `Card` fields that a checkpoint's `meta` holds, as keywords."""
    keys = ("confidence_threshold", "object_size", "tile_size")
    return {key: meta[key] for key in keys if meta.get(key) is not None}


@dataclass(frozen=True)
class Card:
    """All that running a network takes, besides the network.

    Attributes:
        classes: The name of each label.
        input_size: The long side that it was trained for.
        pad_value: The grey level of the padding.
        rule: How a test selects its detections.
        max_graph_size: The largest input that ONNX Runtime and OpenVINO are given. It is lower
            with global attention, whose whole matrix they hold.
        cost: What `model_cost` counted; empty until the model is exported.
        int8: Whether it is quantised. It then runs only in the runtime that it was scored in.
        trained_on: Identifies its training images; see `open_data`.
        confidence_threshold: The default `conf` of prediction.
        object_size: The median square root of a training box's area, in input pixels, if known.
        tile_size: The side in source pixels of the tiles that it was trained on; None if it was
            trained on whole images.
    """

    classes: tuple[str, ...]
    input_size: int
    pad_value: int
    rule: Selection
    max_graph_size: int
    cost: dict[str, float]
    int8: bool = False
    trained_on: dict[str, Any] | str | None = None
    confidence_threshold: float = DEFAULT_CONFIDENCE
    object_size: float | None = None
    tile_size: int | None = None

    def __post_init__(self) -> None:
        require_range("The model's confidence_threshold", self.confidence_threshold, 0, 1, Real)
        require_range("The model's object_size", self.object_size, 0.01, MAX_SIZE, Real)
        require_range("The model's tile_size", self.tile_size, STRIDE)

    def to_json(self) -> str:
        return json.dumps({"version": VERSION, **asdict(self)})

    @classmethod
    def from_json(cls, text: str | None, origin: Path) -> "Card":
        try:
            fields = json.loads(text or "")
            version = fields.pop("version")
            if version in (1, VERSION):
                parts = dict(classes=tuple(fields["classes"]), rule=Selection(**fields["rule"]))
                card = cls(**fields | parts)
                if card.classes and MIN_SIZE <= card.input_size <= MAX_SIZE:
                    return card
        except (ValueError, TypeError, KeyError, AttributeError):
            version = VERSION
        if version not in (1, VERSION):
            raise UserError(f"{origin} has format version {version}. Upgrade mmdet-uav.")
        raise UserError(f"{origin} was not written by `mmdet-uav export`.")
