"""Gives the result of prepend_values the name that the series' time index had."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _prepend_values(original: Any, series: Any, /, *args: Any, **kwargs: Any) -> Any:
    longer = original(series, *args, **kwargs)
    if longer.time_dim == series.time_dim:
        return longer
    BUG.strikes()
    return longer.from_times_and_values(
        longer.time_index.rename(series.time_dim),
        longer.all_values(copy=False),
        columns=longer.components,
        static_covariates=longer.static_covariates,
        hierarchy=longer.hierarchy,
    )


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "prepend_values", _prepend_values)
