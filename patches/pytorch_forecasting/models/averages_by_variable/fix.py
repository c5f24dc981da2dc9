"""Sorts the values by key before groupby_apply cuts them into groups."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher

from ..._modules import defined_in

BUG = Bug(__name__)


def _group(original: Any, /, keys: Any, values: Any, *args: Any, **kwargs: Any) -> Any:
    if keys.ndim == 1 and (keys[1:] < keys[:-1]).any():
        BUG.strikes()
        keys, order = torch.sort(keys, stable=True)
        values = values[order]
    return original(keys, values, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if defined_in(module, patcher, "groupby_apply") is not None:
        patcher.wrap(module, "groupby_apply", _group, expects=["keys", "values"])
