"""A sampler that makes every sample repeatable, whichever worker builds it."""

import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from mmengine.dataset import DefaultSampler
from mmengine.registry import DATA_SAMPLERS


class Draw(NamedTuple):
    """A request for one sample. It carries all the state, so workers need none of their own."""

    image: int
    seed: tuple[int, ...]
    epochs_left: float = math.inf  # This one included.
    share_left: float = 1.0  # Those epochs, as a share of the run.

    def replace_index(self, index: int) -> "Draw":
        """Return this request for another image. Dataset wrappers call it, through `compat`."""
        return self._replace(image=index)


@DATA_SAMPLERS.register_module()
class SeededSampler(DefaultSampler):
    """`DefaultSampler`, yielding a `Draw` in place of each index."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # The training loop sets this, to give the rest of a `Draw`.
        self.remaining: Callable[[], tuple[float, ...]] = tuple

    def __iter__(self) -> Iterator[Draw]:
        for position, image in enumerate(super().__iter__()):
            seed = (self.seed, self.epoch, position * self.world_size + self.rank)
            yield Draw(image, seed, *self.remaining())
