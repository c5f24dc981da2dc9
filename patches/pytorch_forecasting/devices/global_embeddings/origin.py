"""Remembers how `from_dataset` built a model, so that it can be built again with other labels."""

from __future__ import annotations

import zlib
from typing import Any
from weakref import WeakKeyDictionary

import torch

# A dict of plain values on the model: it reaches spawned ranks, stays out of checkpoints, and unpickles anywhere.
_ATTRIBUTE = "_built_from_dataset"
_SET_BY_LABELS = ("dataset_parameters", "embedding_labels", "embedding_sizes", "output_size", "output_transformer")
# Other arguments may not pickle, so only this process keeps them. A copy of the model finds those that it holds itself.
_arguments_here: WeakKeyDictionary[Any, dict[str, Any]] = WeakKeyDictionary()


def remember(model: Any, arguments: dict[str, Any], fixed_sizes: list[str], fixed_labels: list[str]) -> None:
    plain = {name: value for name, value in arguments.items() if type(value) in (bool, int, float, str, type(None))}
    _arguments_here[model] = {name: value for name, value in arguments.items() if name not in _SET_BY_LABELS}
    vars(model)[_ATTRIBUTE] = {
        "arguments": plain,
        "argument_names": list(arguments),
        "fixed_sizes": fixed_sizes,
        "fixed_labels": fixed_labels,
        "checksums": {name: checksum(tensor) for name, tensor in tensors_of(model).items()},
    }


def origin_of(model: Any) -> dict[str, Any]:
    """Empty for a model that was loaded from a checkpoint, or built before the patch was on."""
    return dict(vars(model).get(_ATTRIBUTE, {}))


def arguments_of(model: Any) -> dict[str, Any]:
    """The constructor's arguments that would give the model as it is now."""
    built = origin_of(model)
    given = {**built["arguments"], **_arguments_here.get(model, {})}
    held = {**dict(model.named_children()), **vars(model), **model.hparams}
    names = [name for name in built.get("argument_names", given) if name in _SET_BY_LABELS or name not in given]
    return {**given, **{name: held[name] for name in names if name in held}}


def count_as_new(model: Any, checksums: dict[str, int | None]) -> None:
    """Note that weights with these checksums were neither trained nor loaded."""
    if built := origin_of(model):
        vars(model)[_ATTRIBUTE] = {**built, "checksums": {**built["checksums"], **checksums}}


def tensors_of(model: Any) -> dict[str, Any]:
    """Parameters under each of their names, shared ones too."""
    return dict(model.named_parameters(remove_duplicate=False))


def checksum(tensor: Any) -> int | None:
    """The same after a move to another device, or to double precision. None for a lazy or unusual tensor."""
    try:
        return zlib.crc32(tensor.detach().to("cpu", torch.float32).contiguous().reshape(-1).numpy())
    except Exception:
        return None


def is_untouched(model: Any, name: str, tensor: Any) -> bool:
    """Whether this parameter still has the values that it was created with."""
    return bool(origin_of(model).get("checksums", {}).get(name, "") == checksum(tensor))
