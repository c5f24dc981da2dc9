"""Changes the hidden layers of an N-HiTS block, from 1.4 on. Upstream builds two, without batch normalisation."""

from __future__ import annotations

from typing import Any, NamedTuple

from torch import nn

from compatshim import Patcher
from compatshim.kit.marks import Mark
from compatshim.kit.torch.randomness import undisturbed


class _Layout(NamedTuple):
    depth: int = 2
    is_normalized: bool = False


def _layout_of(weights: Any, prefix: str) -> _Layout | None:
    """That of the block with these weights, or None if they are left out."""
    own = {name: each for name, each in weights.items() if name.startswith(f"{prefix}layers.layers.")}
    linear = sum(name.endswith(".weight") and each.ndim == 2 for name, each in own.items())
    return _Layout(linear - 1, any(name.endswith(".running_mean") for name in own)) if linear > 1 else None


def has_fixed_layers(block: Any) -> bool:
    """Up to 1.3 a block follows its arguments, and has no such layer within a layer."""
    return hasattr(block.layers, "layers")


def lay_out(block: Any, **changes: Any) -> None:
    """Rearrange a block. The layers that stay keep their parameters."""
    layers = list(block.layers.layers)
    *hidden, last = (each for each in layers if isinstance(each, nn.Linear))
    norms = [each for each in layers if isinstance(each, nn.BatchNorm1d)]
    wanted, arranged = _Layout(len(hidden), bool(norms))._replace(**changes), []
    with undisturbed():
        hidden += [
            nn.Linear(last.in_features, last.in_features).to(last.weight) for _ in range(wanted.depth - len(hidden))
        ]
    for index, linear in enumerate(hidden[: wanted.depth]):
        arranged += [linear, layers[1]]
        if wanted.is_normalized:
            arranged.append(norms[index] if index < len(norms) else nn.BatchNorm1d(linear.out_features).to(last.weight))
        if block.dropout > 0:
            arranged.append(nn.Dropout(block.dropout))
    block.layers.layers = nn.Sequential(*arranged, last).train(block.training)


def keep_old_weights(patcher: Patcher, block_class: type[Any], field: str) -> None:
    """Weights with upstream's value of this field of the layout put it back. The others say what they need.

    A corrected block has only a plain mark, because a pickle of it computes the same without the patch.
    """
    mark, upstreams = Mark(patcher.bug.patch_id), getattr(_Layout(), field)

    def load(original: Any, block: Any, weights: Any, prefix: str, /, *args: Any) -> None:
        is_corrected, saved = mark.is_on(block), _layout_of(weights, prefix)
        original(block, weights, prefix, *args)
        mark.take_off(block)
        if is_corrected and saved is not None and getattr(saved, field) == upstreams:
            lay_out(block, **{field: upstreams})
            mark.warn_trained_with_bug()
        elif is_corrected:
            mark.put_on(block)

    mark.follow_weights(patcher, block_class)
    patcher.wrap(block_class, "_load_from_state_dict", load)
