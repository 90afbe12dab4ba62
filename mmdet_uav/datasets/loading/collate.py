"""Stacks samples into one uint8, channels-last batch."""

from collections.abc import Sequence

import numpy as np
import torch
from mmengine.registry import FUNCTIONS
from torch.utils.data import default_collate


def collate_targets(samples: Sequence[dict]) -> np.ndarray:
    """Return float32 (N, 6) rows of image index, label, x1, y1, x2, y2."""
    labels = [sample["gt_bboxes_labels"] for sample in samples]
    image_indices = np.repeat(np.arange(len(samples)), [len(part) for part in labels])
    boxes = np.concatenate([sample["gt_bboxes"].numpy() for sample in samples])
    return np.column_stack((image_indices, np.concatenate(labels), boxes)).astype(np.float32)


@FUNCTIONS.register_module()
def stack_collate(samples: Sequence[dict]) -> dict:
    """Return what `yolov5_collate` does, from samples that were never packed.

    `inputs` is (B, 3, H, W) BGR; `bboxes_labels` is (N, 6): image, label, x1, y1, x2, y2.
    """
    # In a worker, `default_collate` stacks straight into shared memory.
    images = default_collate([torch.from_numpy(sample["img"]) for sample in samples])
    return {
        "inputs": images.permute(0, 3, 1, 2),
        "data_samples": {"bboxes_labels": torch.from_numpy(collate_targets(samples))},
    }
