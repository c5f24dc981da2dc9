"""Divides WMA by the WMA of a series of ones with the same gaps, which cancels the wrong factor."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from .._operands import on_series
from .._values import Values

BUG = Bug(__name__)
VALUES = Values("qlib.wma_divided", BUG, "WMA")
follow, guard = VALUES.follow, VALUES.guard


def _average(original: Any, operator: Any, /, *query: Any) -> Any:
    result = original(operator, *query)
    if VALUES.is_undone or operator.N == 1:
        return result
    VALUES.touch()
    ones = operator.feature.load(*query).astype(float) * 0 + 1
    return result / on_series(original, operator, query, feature=ones)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "WMA"), "_load_internal", _average)
