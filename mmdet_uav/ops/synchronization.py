"""Finds the operators that make the host wait for a GPU. It needs no GPU to do so."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

aten = torch.ops.aten

_INDEXING_OPS = {aten.index, aten.index_put, aten.index_put_, aten._index_put_impl_}
_VALUE_DEPENDENT_TAGS = {torch.Tag.data_dependent_output, torch.Tag.dynamic_output_shape}


def _is_synchronizing(op: Any, args: Sequence, output: Any) -> bool:
    if op.overloadpacket in _INDEXING_OPS:  # Integer indices give a static shape; masks do not.
        if any(index is not None and index.dtype == torch.bool for index in args[1]):
            return True
    elif _VALUE_DEPENDENT_TAGS.intersection(op.tags):
        return True
    tensors = [x for x in tree_leaves((args, output)) if isinstance(x, Tensor) and x.dim()]
    if op.overloadpacket is aten.lift_fresh:  # `torch.tensor([...])` uploads a host array.
        return bool(tensors)
    return len({tensor.device.type for tensor in tensors}) > 1


class SynchronizationDetector(TorchDispatchMode):
    """A context that records operators that read tensor values on the host or upload host data.

    Attributes:
        operators: Their names, in call order.

    Example:
        >>> with SynchronizationDetector() as detector:
        ...     _ = torch.ones(3).exp().nonzero()
        >>> detector.operators
        ['aten.nonzero']
    """

    def __init__(self) -> None:
        super().__init__()
        self.operators: list[str] = []

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        output = op(*args, **kwargs or {})
        if _is_synchronizing(op, args, output):
            self.operators.append(str(op.overloadpacket))
        return output
