"""Drops the columns without the static covariates, where darts mishandles those, and puts the right rows back."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _drop(original: Any, series: Any, /, col_names: Any) -> Any:
    static = series.static_covariates
    keeps_all_rows = hasattr(series, "_xa")  # up to 0.35
    if static is None or series.n_components == 1 or (len(static) == 1) == keeps_all_rows:
        return original(series, col_names)
    kept = original(series.with_static_covariates(None), col_names)
    if kept.n_components < series.n_components if keeps_all_rows else list(kept.components) != [series.components[0]]:
        BUG.strikes()
    return kept.with_static_covariates(static if len(static) == 1 else static[series.components.isin(kept.components)])


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "drop_columns", _drop, expects=["col_names"])
