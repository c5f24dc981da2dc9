"""Remembers how `from_dataset` built a model, so that it can be built again with other labels."""

from __future__ import annotations

import zlib
from collections.abc import Collection
from typing import Any

import torch

# A plain dict on the model: it reaches spawned ranks, stays out of checkpoints, and unpickles anywhere.
_ATTRIBUTE = "_built_from_dataset"


def remember(
    model: Any, arguments: dict[str, Any], fixed_sizes: Collection[str], fixed_labels: Collection[str]
) -> None:
    vars(model)[_ATTRIBUTE] = {
        "arguments": arguments,
        "fixed_sizes": list(fixed_sizes),
        "fixed_labels": list(fixed_labels),
        "checksums": {name: checksum(tensor) for name, tensor in tensors_of(model).items()},
    }


def origin_of(model: Any) -> dict[str, Any] | None:
    built: dict[str, Any] | None = vars(model).get(_ATTRIBUTE)
    return built


def update(model: Any, **changes: Any) -> None:
    vars(model)[_ATTRIBUTE] = {**vars(model)[_ATTRIBUTE], **changes}


def tensors_of(model: Any) -> dict[str, Any]:
    """Parameters under each of their names, shared ones too."""
    return dict(model.named_parameters(remove_duplicate=False))


def checksum(tensor: Any) -> int | None:
    """The same after a move to another device, or to double precision."""
    if torch.nn.parameter.is_lazy(tensor) or tensor.is_meta:
        return None
    return zlib.crc32(tensor.detach().to("cpu", torch.float32).contiguous().reshape(-1).numpy())


def is_untouched(model: Any, name: str, tensor: Any) -> bool:
    """Whether this parameter still has the values that it was created with."""
    origin = origin_of(model)
    return origin is not None and origin["checksums"].get(name, "") == checksum(tensor)
