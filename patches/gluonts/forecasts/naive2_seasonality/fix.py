"""Tests the autocorrelation at the season's lag against Bartlett's 90% limit, as the M4 competition did."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _is_seasonal(values: Any, season: int) -> bool:
    with np.errstate(all="ignore"):  # a constant series, or one with gaps, gives NaN and so has no season
        centred = values - values.mean()
        correlations = np.array([centred[lag:] @ centred[:-lag] for lag in range(1, season + 1)]) / (centred @ centred)
        variance = (1 + 2 * np.square(correlations[:-1]).sum()) / len(values)
        return bool(abs(correlations[-1]) > 1.645 * np.sqrt(variance))


def _test(original: Any, /, past_ts_data: Any, season_length: int) -> Any:
    found = original(past_ts_data, season_length)
    values = np.asarray(past_ts_data, float).ravel()
    if not 0 < 3 * season_length <= len(values) or _is_seasonal(values, season_length) == found:
        return found
    if not found and values.min() <= 0:  # the decomposition would fail
        return found
    BUG.strikes()
    return not found


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "seasonality_test", _test, expects=["past_ts_data", "season_length"])
