"""Hides infinite values from the operators that keep running sums."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

from .._operands import on_series
from .._values import Values

BUG = Bug(__name__)
_OPERATORS = ("Slope", "Rsquare", "Resi")
VALUES = Values("qlib.regression_after_infinity", BUG, *_OPERATORS)
follow = VALUES.follow


def _regress(original: Any, operator: Any, /, *query: Any) -> Any:
    series = operator.feature.load(*query)
    if VALUES.is_undone or series.dtype.kind != "f" or not np.isinf(series.to_numpy()).any():
        return original(operator, *query)
    VALUES.touch()
    return on_series(original, operator, query, feature=series.mask(np.isinf(series)))


def apply(module: ModuleType, patcher: Patcher) -> None:
    for name in _OPERATORS:
        patcher.wrap(patcher.expect(module, name), "_load_internal", _regress)
