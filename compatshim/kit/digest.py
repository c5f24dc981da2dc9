"""A digest of an object's contents that is the same in every process, unlike a hash or a pickle."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from types import FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np
import pandas as pd
import torch


def digest(value: Any) -> bytes:
    """Equal for objects with equal contents. It reads attributes too, so a user's object can make it raise."""
    return _digest(value, {})


def _digest(value: Any, seen: dict[int, tuple[object, bytes]]) -> bytes:
    """`seen` ends cycles, and spares reading a shared object twice. It holds each object, so that no id is reused."""
    if value is None or isinstance(value, (str, bytes, int, float, np.generic)):
        return repr(value).encode() + b";"
    if id(value) not in seen:
        seen[id(value)] = value, b"cycle"
        hashed, content = hashlib.sha256(type(value).__name__.encode()), value
        if isinstance(value, torch.Tensor):
            content = value.detach().cpu()
            content = (content.float() if content.dtype == torch.bfloat16 else content).numpy()
        if isinstance(content, np.ndarray) and content.dtype.kind in "biufcmMSU":
            hashed.update(f"{content.dtype}{content.shape}".encode())
            hashed.update(np.ascontiguousarray(content).reshape(-1).view(np.uint8))
        else:
            for item in _contents(content):
                hashed.update(_digest(item, seen))
        seen[id(value)] = value, hashed.digest()
    return seen[id(value)][1]


def _contents(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return value.reshape(-1).tolist()
    if isinstance(value, pd.DataFrame):
        return [value.index, value.columns, *(column.to_numpy() for _, column in value.items())]
    if isinstance(value, pd.MultiIndex):
        return [*value.levels, *value.codes]
    if isinstance(value, (pd.Series, pd.Index)):
        return [value.to_numpy()]
    if isinstance(value, Mapping):
        return [item for pair in value.items() for item in pair]
    if isinstance(value, (list, tuple)):
        return value
    if isinstance(value, (type, FunctionType, MethodType, ModuleType)):
        return [value.__name__]
    if hasattr(value, "time_index") and hasattr(value, "all_values"):  # a darts series, without its caches
        return [value.time_index, value.all_values(copy=False), value.static_covariates]
    fields = getattr(value, "__dict__", None) or {
        name: getattr(value, name, None) for name in getattr(type(value), "__slots__", ())
    }
    if fields and type(value).__module__.partition(".")[0] != "pandas":
        return [{name: item for name, item in fields.items() if name != "_cache"}]
    return [repr(value).partition(" at 0x")[0]]
