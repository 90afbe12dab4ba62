"""The checkpoints in a run's folder."""

import re
from pathlib import Path

from mmdet_uav import zoo
from mmdet_uav.core.errors import UserError, did_you_mean

BEST = "best.pth"
RESOLVED_CONFIG = "resolved_config.py"


def epoch_files(work_dir: Path) -> list[Path]:
    """Return a run's resumable checkpoints, newest first."""
    matches = (re.fullmatch(r"epoch_(\d+)\.pth", path.name) for path in work_dir.glob("*.pth"))
    numbered = sorted((int(match[1]), match[0]) for match in matches if match)
    return [work_dir / name for _, name in reversed(numbered)]


def find_weights(model: str | Path) -> str:
    """Return the checkpoint that `model` means: itself, a zoo model's, or a run folder's best."""
    folder = zoo.folder(model) or Path(model).expanduser()
    if not folder.is_dir():
        if not folder.exists() and "://" not in str(model).removeprefix(zoo.SCHEME):
            hint = did_you_mean(str(model), zoo.names())
            raise UserError(f"The model {model} does not exist.{hint}")
        return str(model)
    for path in (folder / BEST, *epoch_files(folder)):
        if path.is_file():
            return str(path)
    raise UserError(f"{model} holds no weights.")
