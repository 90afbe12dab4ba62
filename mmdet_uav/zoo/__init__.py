"""The trained models that ship: a folder each, with its weights and `record.json`."""

import json
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent
SCHEME = "mmdet-uav://"  # Ahead of a name, it makes MMEngine's own loaders find the model.
RECORD = "record.json"
INT8 = "int8.xml"  # An OpenVINO export, for the models that have one.


def names() -> list[str]:
    return sorted(path.parent.name for path in ROOT.glob(f"*/{RECORD}"))


def folder(model: str | Path) -> Path | None:
    """Return the folder of the model with this name, unless the user's own weights have it."""
    name, own = str(model).removeprefix(SCHEME).lower().replace("_", "-"), Path(model)
    if name not in names() or own.is_file() or any(own.glob("*.pth")) or any(own.glob("*.xml")):
        return None
    return ROOT / name


def record(name: str) -> dict[str, Any]:
    return json.loads((ROOT / name / RECORD).read_text(encoding="utf-8"))


def spent(record: dict[str, Any], unit: str) -> int:
    """Return the "epochs" or "minutes" of a record's run, and of those that it went on from."""
    earlier = record["budget"]["started_from"]
    return record["budget"][unit] + (spent(earlier, unit) if earlier else 0)
