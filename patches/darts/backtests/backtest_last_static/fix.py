"""Keeps a target series without lags from limiting the times that a regression model forecasts.

A backtest passes such a series only for its static covariates.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

from .._running import backtest_arguments, stride_tells_apart, times_between, watch_backtests

BUG = Bug(__name__)


def _loses_forecasts(target: Any, feature_times: Any) -> bool:
    """Whether the target's times would have cut off some of those that the covariates allow."""
    inputs = [times for times in feature_times if times is not None and len(times)]
    if not inputs or not len(target) or isinstance(inputs[0][0], pd.Timestamp) != target.has_datetime_index:
        return False
    rows = times_between(max(times[0] for times in inputs), min(times[-1] for times in inputs), target.freq)
    if len(rows) and rows[0] < target.start_time():
        return True
    model: Any = backtest_arguments().get("self")
    count = len(rows)
    if not getattr(model, "multi_models", True):  # then each forecast takes this many rows more
        count -= model.output_chunk_length - 1
    return stride_tells_apart(count, count - int((rows > target.end_time()).sum()))


def _feature_times(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    is_quiet_forecast = not kwargs.get("is_training", True) and not kwargs.get("show_warnings", True)
    target = kwargs.get("target_series")  # darts passes everything by name
    if not is_quiet_forecast or target is None or kwargs.get("lags") is not None:
        return original(*args, **kwargs)
    found = original(**{**kwargs, "target_series": None})
    if _loses_forecasts(target, found[0] if kwargs.get("return_min_and_max_lags") else found):
        BUG.strikes()
    return found


def apply(module: ModuleType, patcher: Patcher) -> None:
    if not hasattr(module, "__path__"):  # from 0.36 the first target is a package around the second
        expected = ["target_series", "lags", "is_training", "show_warnings"]
        patcher.wrap(module, "_get_feature_times", _feature_times, expects=expected)


def watch(module: ModuleType, patcher: Patcher) -> None:
    watch_backtests(module, patcher)
