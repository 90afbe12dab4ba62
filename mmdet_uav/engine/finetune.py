"""Starts a model from another's weights, on the same classes or on others."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from mmdet_uav.core.errors import UserError


def _merge_classes(
    new: Tensor, old: Tensor, classes: Sequence[str], old_classes: Sequence[str], leading: int
) -> Tensor | None:
    """Return `new` with the box rows of `old`, and its rows for the classes of the same name."""
    merged = new.cpu().clone().unflatten(0, (-1, leading + len(classes)))
    shape = (len(merged), leading + len(old_classes), *new.shape[1:])
    if old.shape != (shape[0] * shape[1], *shape[2:]):
        return None
    old = old.reshape(shape)
    merged[:, :leading] = old[:, :leading]
    for row, name in enumerate(classes, leading):
        if name in old_classes:
            merged[:, row] = old[:, leading + old_classes.index(name)]
    return merged.flatten(0, 1)


@torch.no_grad()
def transfer_weights(
    model: nn.Module, checkpoint: dict, classes: Sequence[str], origin: str
) -> str:
    """Copy every tensor that fits, and return a sentence that says what was kept."""
    old_classes = list(checkpoint["meta"].get("dataset_meta", {}).get("classes", ()))
    head = getattr(model, "bbox_head", None)
    by_class = {id(tensor) for tensor in getattr(head, "class_tensors", list)()}
    state, kept, merged = model.state_dict(keep_vars=True), {}, False
    for name, tensor in state.items():
        old = checkpoint["state_dict"].get(name)
        if old is not None and id(tensor) in by_class and old_classes:
            old = _merge_classes(tensor, old, classes, old_classes, head.box_values)  # type: ignore[union-attr]
            merged |= old is not None
        if old is not None and old.shape == tensor.shape:
            kept[name] = old

    share = sum(x.numel() for x in kept.values()) / sum(x.numel() for x in state.values())
    if share < 0.1:
        raise UserError(f"{origin} is another architecture: only {share:.0%} of the weights fit.")
    model.load_state_dict(kept, strict=False)
    report = f"Kept {len(kept)} of {len(state)} tensors ({share:.1%} of the weights) from {origin}."
    if fresh := sorted({".".join(name.split(".")[:2]) for name in state.keys() - kept.keys()}):
        report += f" Parts that start afresh: {', '.join(fresh)}."
    if merged:
        for label, wanted in (("Classes kept", True), ("New classes", False)):
            if names := [name for name in classes if (name in old_classes) == wanted]:
                report += f" {label}: {', '.join(names)}."
    return report
