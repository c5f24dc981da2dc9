"""Counts output_chunk_shift in the history that a backtest needs before it can train a model."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from

from .._retraining import changes_backtest
from .._running import watch_backtests

BUG = Bug(__name__)


def _missing_points(model: Any) -> int:
    if descends_from(type(model), "darts", "NaiveEnsembleModel"):  # it has nothing of its own to train
        return max(map(_missing_points, model.forecasting_models)) if model.train_forecasting_models else 0
    shift = int(model.extreme_lags[6])
    if descends_from(type(model), "darts", "_GlobalNaiveModel"):  # darts leaves room for a chunk that these don't read
        return max(shift - int(model.output_chunk_length), 0)
    return shift


def _forecastable_times(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    times = original(*args, **kwargs)
    given = inspect.signature(original).bind(*args, **kwargs).arguments
    shift = _missing_points(given["model"]) if given.get("is_training") else 0
    if times is None or not shift:
        return times
    first, last = times[0] + shift * given["series"].freq, times[-1]
    if first > last:  # too short to train on, which works if `retrain` never says yes
        return times
    if changes_backtest(given, (first, last), lambda: (times[0], last)):
        BUG.strikes()
    return (first, last) if isinstance(times, tuple) else times[shift:]


def apply(module: ModuleType, patcher: Patcher) -> None:
    expected = ["model", "series", "is_training"]
    patcher.wrap(module, "_get_historical_forecastable_time_index", _forecastable_times, expects=expected)


def watch(module: ModuleType, patcher: Patcher) -> None:
    watch_backtests(module, patcher)
