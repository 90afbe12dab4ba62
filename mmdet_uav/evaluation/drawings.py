"""The drawings of `test --show-dir`."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from mmdet_uav.core.drawing import draw_boxes, write_image
from mmdet_uav.core.postprocess import Boxes
from mmdet_uav.core.records import ImageRecord
from mmdet_uav.utils.outputs import OutputDirectory

_GROUP = "test-drawings"


class DrawingDirectory:
    """Receives a drawing of each of `records`, replacing an earlier test's and no other file."""

    def __init__(
        self, path: str | Path, records: Sequence[ImageRecord], classes: Sequence[str]
    ) -> None:
        self._outputs, self._classes = OutputDirectory(path), classes
        self._names = {_get_name(record) for record in records}
        self._outputs.require_no_inputs((record.path for record in records), "the data's images")
        self._outputs.require_replaceable(sorted(self._names))

    def write(self, record: ImageRecord, image: np.ndarray, boxes: Boxes) -> None:
        with self._outputs.create(_get_name(record), _GROUP) as path:
            write_image(path, draw_boxes(image, boxes, self._classes))

    def remove_stale(self) -> None:
        """Delete an earlier test's drawings of other images. Other ranks' drawings stay."""
        self._outputs.remove_stale({_GROUP}, keep=self._names)


def _get_name(record: ImageRecord) -> str:
    return f"{record.name.replace('/', '_')}.jpg"
