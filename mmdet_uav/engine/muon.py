"""Muon (Jordan et al., 2024) for convolution kernels, with AdamW for everything else."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

import torch
from mmengine.registry import OPTIMIZERS
from torch import Tensor

from mmdet_uav.ops.cuda_graph import GraphedFunction

NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)
BETAS = (0.9, 0.99)


def orthogonalize_matrices(matrices: Tensor) -> Tensor:
    """Move the singular values of (B, M, N) matrices, M <= N, towards 1.

    The five Newton-Schulz steps are taken on the Gram matrix, which is far smaller than a
    flattened kernel.
    """
    a, b, c = NEWTON_SCHULZ
    x = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-7)
    gram, product = x @ x.mT, None
    for remaining in reversed(range(5)):
        step = torch.baddbmm(gram, gram, gram, beta=b, alpha=c)
        step.diagonal(dim1=1, dim2=2).add_(a)
        product = step if product is None else step @ product
        if remaining:
            gram = step @ gram @ step
    return product @ x


def _orthogonalize_flat(params: Sequence[Tensor], flat: Tensor) -> Tensor:
    """Orthogonalize each parameter's part of `flat`, in one batch for each shorter side.

    Zero columns pad a batch. They, and the order of the columns, do not affect the result.
    """
    result, buckets = torch.empty_like(flat), defaultdict(list)
    sizes = [param.numel() for param in params]
    for param, *parts in zip(params, flat.split(sizes), result.split(sizes), strict=True):
        source, target = (part.view(len(param), -1) for part in parts)
        if source.shape[0] > source.shape[1]:
            source, target = source.T, target.T
        buckets[len(source)].append((source, target))
    for row_count, pairs in buckets.items():
        batch = flat.new_zeros(len(pairs), row_count, max(source.shape[1] for source, _ in pairs))
        for padded, (source, _) in zip(batch, pairs, strict=True):
            padded[:, : source.shape[1]] = source
        for padded, (_, target) in zip(orthogonalize_matrices(batch), pairs, strict=True):
            torch.mul(padded[:, : target.shape[1]], 0.2 * target.shape[1] ** 0.5, out=target)
    return result


class _FlatBlock:
    """Parameters that share an update rule, with gradients and state in flat buffers.

    The optimizer's per-parameter state becomes views of the buffers, so it saves as usual.
    """

    def __init__(self, params: list[Tensor], state: dict, adam_count: float | None) -> None:
        self.params, self.is_muon = params, adam_count is None
        self.buffer = params[0].new_zeros(sum(param.numel() for param in params))
        self.views = self._split_buffer(self.buffer)
        self.mean = self._gather_state(state, "mean")
        if adam_count is None:
            self.orthogonalize = GraphedFunction(partial(_orthogonalize_flat, params))
        else:
            self.square = self._gather_state(state, "square")
            self.count = self.buffer.new_full((), adam_count)
            for param in params:
                state[param]["count"] = self.count

    def _split_buffer(self, flat: Tensor) -> list[Tensor]:
        """Return views with each parameter's layout, as the fast `_foreach` kernels require."""
        parts = flat.split([param.numel() for param in self.params])
        return [
            part.as_strided(param.shape, param.stride())
            if param.is_contiguous(memory_format=torch.channels_last)
            else part.view(param.shape)
            for part, param in zip(parts, self.params, strict=True)
        ]

    def _gather_state(self, state: dict, key: str) -> Tensor:
        flat = torch.zeros_like(self.buffer)
        for param, view in zip(self.params, self._split_buffer(flat), strict=True):
            state[param][key] = view.copy_(state[param].get(key, view))
        return flat

    def apply_gradients(self, group: dict, is_finite: Tensor) -> None:
        """Take a step if `is_finite`, a scalar, is 1. Nothing changes if it is 0."""
        torch._foreach_copy_(self.views, [param.grad for param in self.params])  # type: ignore[misc]
        grad = self.buffer.masked_fill_(is_finite == 0, 0)
        if self.is_muon:
            self.mean.lerp_(grad, is_finite * (1 - group["momentum"]))
            update = self.orthogonalize(grad.lerp_(self.mean, group["momentum"]))
        else:
            count = self.count.add_(is_finite).clamp(min=1)
            self.mean.lerp_(grad, is_finite * (1 - BETAS[0]))
            self.square.lerp_(grad.square_(), is_finite * (1 - BETAS[1]))
            deviation = (self.square / (1 - BETAS[1] ** count)).sqrt_().add_(1e-8)
            update = self.mean / deviation.mul_(1 - BETAS[0] ** count)
        lr = is_finite * group["lr"]
        torch.mul(update, lr, out=self.buffer)
        if group["weight_decay"]:
            torch._foreach_mul_(self.params, 1 - lr * group["weight_decay"])
        torch._foreach_sub_(self.params, self.views)


@OPTIMIZERS.register_module()
class MuonAdamW(torch.optim.Optimizer):
    """Muon for the kernels that have weight decay, and AdamW for the other parameters.

    Muon's steps are scaled to the size of AdamW's (arXiv 2502.16982), so one rate serves both.
    torch's own Muon takes only matrices, and computes in bfloat16, which many CPUs emulate.

    Attributes:
        found_inf: As in torch's fused optimizers, a scalar tensor that skips the step if it is 1.
    """

    found_inf: Tensor | None = None

    def __init__(
        self, params: Iterable, lr: float, momentum: float = 0.95, weight_decay: float = 0.0
    ) -> None:
        super().__init__(params, dict(lr=lr, momentum=momentum, weight_decay=weight_decay))
        self._blocks: dict[int, tuple[list[int], list[_FlatBlock]]] = {}

    def __setstate__(self, state: dict) -> None:
        super().__setstate__(state)  # `load_state_dict` calls this with new state tensors.
        self._blocks = {}

    def _get_blocks(self, group_index: int) -> list[_FlatBlock]:
        """Return a group's blocks, rebuilt if other parameters have gradients than before."""
        group = self.param_groups[group_index]
        params = [param for param in group["params"] if param.grad is not None]
        ids = list(map(id, params))
        if group_index not in self._blocks or self._blocks[group_index][0] != ids:
            by_count = defaultdict(list)
            for param in params:
                is_muon = param.dim() > 1 and group["weight_decay"]
                count = None if is_muon else float(self.state[param].get("count", 0))
                by_count[count].append(param)
            blocks = [_FlatBlock(members, self.state, count) for count, members in by_count.items()]
            self._blocks[group_index] = ids, blocks
        return self._blocks[group_index][1]

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group_index, group in enumerate(self.param_groups):
            for block in self._get_blocks(group_index):
                found_inf = block.buffer.new_zeros(()) if self.found_inf is None else self.found_inf
                block.apply_gradients(group, 1 - found_inf)
