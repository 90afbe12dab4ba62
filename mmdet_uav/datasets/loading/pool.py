"""Holds a training set's images in device memory, so that loader workers only draw parameters."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader

from mmdet_uav.core.machine import core_count
from mmdet_uav.core.records import ImageRecord
from mmdet_uav.core.resize import scaled_size
from mmdet_uav.datasets.loading.collate import collate_targets, stack_collate
from mmdet_uav.datasets.loading.colour import JitterHSV
from mmdet_uav.datasets.loading.crop import ObjectCrop
from mmdet_uav.datasets.loading.dataset import UAVDataset
from mmdet_uav.datasets.loading.distort import Distort
from mmdet_uav.datasets.loading.mosaic import MosaicAffine
from mmdet_uav.datasets.loading.rendering import encode_plans, render_images

MAX_MEMORY_RATIO = 1 / 3  # Of the free GPU memory. The remainder is for the model.
_PLANNED_SUFFIXES: tuple[list[type], ...] = ([], [Distort], [JitterHSV], [Distort, JitterHSV])


def _list_image_sizes(loader: Any) -> list[tuple[int, int]]:
    long_side = loader.dataset.pipeline.transforms[0].images.size
    return [scaled_size(image.width, image.height, long_side) for image in loader.dataset.records]


def find_pool_obstacle(loader: Any, device: torch.device) -> str | None:
    """Return why `loader` cannot use an `ImagePool` on `device`, or None if it can."""
    collate = getattr(loader.collate_fn, "func", loader.collate_fn)
    if type(loader.dataset) is not UAVDataset or collate is not stack_collate:
        return "the loader does not use UAVDataset and stack_collate"
    # Exact types, since a subclass may read the pixels.
    types = [type(transform) for transform in loader.dataset.pipeline.transforms]
    if types[0] not in (MosaicAffine, ObjectCrop) or types[1:] not in _PLANNED_SUFFIXES:
        return f"the pipeline [{', '.join(t.__name__ for t in types)}] needs pixels on the host"
    byte_count = 3 * sum(width * height for width, height in _list_image_sizes(loader))
    if device.type == "cuda" and byte_count > MAX_MEMORY_RATIO * torch.cuda.mem_get_info(device)[0]:
        return f"the images take {byte_count / 1e9:.1f} GB, over a third of the free GPU memory"
    return None


def _collate_plans(
    samples: Sequence[dict], layout: Mapping[ImageRecord, tuple[int, int]], tile_count: int
) -> dict:
    """Return NumPy arrays, which leave a worker faster than tensors in shared memory do."""
    plans = [sample["img"] for sample in samples]
    arrays = (*encode_plans(plans, layout, tile_count), collate_targets(samples))
    return dict(arrays=arrays, size=plans[0].size)


class ImagePool:
    """Uploads the images of `loader`, and makes it yield plans for `render_batch`.

    Args:
        loader: One that `find_pool_obstacle` accepts and that has not been iterated yet.
        device: Where the images are held and rendered.

    Attributes:
        pixels: (P, 3) uint8: every cached image, row by row.
        render: `render_images`, or a compiled equivalent.
    """

    def __init__(self, loader: DataLoader, device: torch.device) -> None:
        dataset: Any = loader.dataset
        transform, sizes = dataset.pipeline.transforms[0], _list_image_sizes(loader)
        offsets = np.cumsum([0, *(width * height for width, height in sizes)]).tolist()
        self.pixels = torch.empty(offsets[-1], 3, dtype=torch.uint8, device=device)
        self.render = render_images

        def upload_image(index: int) -> None:
            image = np.array(transform.images(dataset.records[index]))  # The cache's is read-only.
            self.pixels[offsets[index] : offsets[index + 1]] = torch.from_numpy(image).view(-1, 3)

        with ThreadPoolExecutor(core_count()) as executor:
            list(executor.map(upload_image, range(len(sizes))))
        layout = {record: (offsets[i], sizes[i][0]) for i, record in enumerate(dataset.records)}
        transform.defers_rendering, loader.pin_memory = True, False
        loader.collate_fn = partial(_collate_plans, layout=layout, tile_count=transform.max_tiles)

    def render_batch(self, batch: dict) -> dict:
        """Return what `stack_collate` would have, on the device."""
        tiles, parameters, targets = map(self._upload_array, batch["arrays"])
        inputs = self.render(self.pixels, tiles, parameters, batch["size"])
        return {"inputs": inputs, "data_samples": {"bboxes_labels": targets}}

    def _upload_array(self, array: np.ndarray) -> Tensor:
        tensor = torch.from_numpy(array)
        if not self.pixels.is_cuda:
            return tensor
        return tensor.pin_memory().to(self.pixels.device, non_blocking=True)
