"""Gives a missing day a value that can't be the extreme."""

from __future__ import annotations

from functools import partial
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

from .._operands import on_series
from .._values import Values

BUG = Bug(__name__)
VALUES = Values("qlib.index_of_missing_day", BUG, "IdxMax", "IdxMin")
follow, guard = VALUES.follow, VALUES.guard


def _position(loser: float, original: Any, operator: Any, /, *query: Any) -> Any:
    series = operator.feature.load(*query).astype(float)
    is_present = np.isfinite(series)  # pandas' windows count infinity as missing too
    if VALUES.is_undone or is_present.all():
        return original(operator, *query)
    VALUES.touch()
    positions = on_series(original, operator, query, feature=series.where(is_present, loser))
    return positions.where(is_present.rolling(operator.N or len(series), min_periods=1).sum() > 0)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "IdxMax"), "_load_internal", partial(_position, np.finfo(float).min))
    patcher.wrap(patcher.expect(module, "IdxMin"), "_load_internal", partial(_position, np.finfo(float).max))
