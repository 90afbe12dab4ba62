"""Stands in for your labelled photos: writes generated scenes to `yard/`, as a YOLO data set."""

from pathlib import Path

from mmdet_uav.datasets.scenes import write_scenes

write_scenes(Path("yard"), {"train": 96, "val": 16}, 160)
