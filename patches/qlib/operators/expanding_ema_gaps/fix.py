"""Divides the expanding EMA by the share of its weight that lies on days with a value."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

from .._operands import on_series
from .._values import Values

BUG = Bug(__name__)
VALUES = Values("qlib.expanding_ema_gaps", BUG, "EMA")
follow, guard = VALUES.follow, VALUES.guard


def _average(original: Any, operator: Any, /, *query: Any) -> Any:
    result = original(operator, *query)
    if VALUES.is_undone or operator.N != 0:
        return result
    is_present = np.isfinite(operator.feature.load(*query).astype(float))
    if is_present.all():
        return result
    VALUES.touch()
    return result / on_series(original, operator, query, feature=is_present.astype(float))


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "EMA"), "_load_internal", _average)
