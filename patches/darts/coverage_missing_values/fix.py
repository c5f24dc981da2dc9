"""Leaves the steps with a missing value out of interval coverage, as the other metrics do."""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Patcher
from compatshim.kit.context import holding

from .._rebuilt_metrics import wrap_core, wrap_values

_ACTUALS: ContextVar[list[Any] | None] = ContextVar("actuals", default=None)


def _ic(core: Any, /, *args: Any, **kwargs: Any) -> Any:
    actuals: list[Any] = []
    with holding(_ACTUALS, actuals):
        covered = core(*args, **kwargs)
    return np.where(np.isnan(actuals[0]), np.nan, covered) if actuals else covered


def _values(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    found = original(*args, **kwargs)
    if (actuals := _ACTUALS.get()) is not None:
        actuals.append(found[0])  # NaN wherever either series is
    return found


def apply(module: ModuleType, patcher: Patcher) -> None:
    wrap_values(patcher, module, _values)
    wrap_core(patcher, module, "ic", _ic, ("interval_support",))
