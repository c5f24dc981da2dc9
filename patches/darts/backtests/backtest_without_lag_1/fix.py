"""Fills the padding of the fast backtest's series, as far as its values are known at the last origin."""

from __future__ import annotations

import inspect
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

BUG = Bug(__name__)
_backtest: ContextVar[Any] = ContextVar("backtest", default=None)
"""The series that are still to come, the length of the padding, and how much of it is known."""


def _needs_padding(model: Any, horizon: int, lags: list[int]) -> bool:
    """Whether a later chunk has a lag between the latest lag of the first chunk and the origin."""
    chunk = model.output_chunk_length
    last = horizon - chunk
    starts = [*range(chunk, last, chunk), last] if model.multi_models else range(1, last + 1)
    return any(max(lags) < start + lag < 0 for start in starts for lag in lags)


def _forecast(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    given = inspect.signature(original).bind(*args, **kwargs).arguments
    model, horizon = given["model"], given.get("forecast_horizon", 1)
    by_component = model.component_lags.get("target", {}).values()
    lags = [lag for each in by_component for lag in each] or model.lags.get("target") or [-1]
    padding = horizon - model.output_chunk_length - model.output_chunk_shift
    if padding <= 0 or not _needs_padding(model, horizon, lags):
        return original(*args, **kwargs)
    BUG.strikes()
    with holding(_backtest, (iter(given["series"]), padding, min(padding, -max(lags) - 1))):
        return original(*args, **kwargs)


def _tabulate(original: Any, /, target_series: Any, **kwargs: Any) -> Any:
    if (backtest := _backtest.get()) is not None:
        remaining, padding, known = backtest
        whole, values, first = next(remaining), target_series.all_values(), len(target_series) - padding
        start = whole.get_index_at_point(target_series.start_time()) + first
        found = whole.all_values(copy=False)[start : start + known]
        values[first : first + len(found)] = found
        target_series = target_series.with_values(values)
    return original(target_series=target_series, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_optimized_historical_forecasts_regression", _forecast, expects=["model", "series"])
    patcher.wrap(module, "create_lagged_prediction_data", _tabulate, expects=["target_series"])
