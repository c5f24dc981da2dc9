"""Rescales accuracy to the steps that have both labels."""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

from .._rebuilt_metrics import wrap_core, wrap_values

BUG = Bug(__name__)
_compared: ContextVar[list[Any] | None] = ContextVar("compared", default=None)


def _values(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    found = original(*args, **kwargs)
    if (compared := _compared.get()) is not None:
        compared.extend(found)
    return found


def _accuracy(core: Any, /, *args: Any, **kwargs: Any) -> Any:
    compared: list[Any] = []
    with holding(_compared, compared):
        share = core(*args, **kwargs)
    if not compared or not (missing := np.isnan(compared[0] + compared[1])).any():
        return share
    BUG.strikes()
    with np.errstate(invalid="ignore"):  # no label at all gives NaN
        return share / (1 - missing.mean(axis=0, dtype=share.dtype))


def apply(module: ModuleType, patcher: Patcher) -> None:
    wrap_values(patcher, module, _values)
    wrap_core(patcher, module, "accuracy", _accuracy)
