"""A digest of an object's contents that is the same in every process, unlike a hash or a pickle."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from types import FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np
import pandas as pd
import torch


class Digester:
    """Remembers what it has seen, so an object that many samples share is read once."""

    def __init__(self) -> None:
        self._seen: dict[int, tuple[object, bytes]] = {}

    def __call__(self, value: Any) -> bytes:
        if value is None or isinstance(value, (str, bytes, int, float, np.generic)):
            return repr(value).encode() + b";"
        if isinstance(value, (torch.Tensor, np.ndarray, list, tuple, Mapping)) and not hasattr(value, "_fields"):
            return self._hash(value)
        if id(value) not in self._seen:
            self._seen[id(value)] = (value, b"cycle")
            self._seen[id(value)] = (value, self._hash(value))
        return self._seen[id(value)][1]

    def _hash(self, value: Any) -> bytes:
        digest = hashlib.sha256(type(value).__name__.encode())
        if isinstance(value, torch.Tensor):
            value = value.detach().cpu()
            value = (value.float() if value.dtype == torch.bfloat16 else value).numpy()
        if isinstance(value, np.ndarray) and value.dtype != object:
            digest.update(f"{value.dtype}{value.shape}".encode())
            digest.update(np.ascontiguousarray(value).reshape(-1).view(np.uint8))
        else:
            for item in _contents(value):
                digest.update(self(item))
        return digest.digest()


def _contents(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return value.tolist() if value.ndim else [value.item()]
    if isinstance(value, pd.DataFrame):
        return [value.index, value.columns, *(column.to_numpy() for _, column in value.items())]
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
