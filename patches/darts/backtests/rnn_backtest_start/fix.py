"""Counts RNNModel's training_length, and not its input chunk, in the points that a backtest needs for training."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from

from .._retraining import changes_backtest
from .._running import watch_backtests

BUG = Bug(__name__)


def _points_needed(model: Any) -> int:
    """The shortest series on which each RNN that this model trains gets a sample, or 0 if it trains none."""
    if descends_from(type(model), "darts", "RNNModel"):
        return int(model.training_length) + 1
    if not (descends_from(type(model), "darts", "EnsembleModel") and model.train_forecasting_models):
        return 0
    needed = max(map(_points_needed, model.forecasting_models))
    return needed and needed + getattr(model, "train_n_points", 0)  # a regression ensemble holds these back


def _extra_points(model: Any) -> int:
    if not (needed := _points_needed(model)):
        return 0
    first_lag, last_lag = model.extreme_lags[:2]
    return max(needed - int(last_lag - first_lag + model.min_train_samples), 0)


def _time_index(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    bounds = original(*args, **kwargs)
    given = inspect.signature(original).bind(*args, **kwargs).arguments
    extra = _extra_points(given["model"]) if given.get("is_training") else 0
    if not (extra and isinstance(bounds, tuple)):
        return bounds
    first = bounds[0] + extra * given["series"].freq
    if first > bounds[1]:  # too short to train on, which works if `retrain` never says yes
        return bounds
    if changes_backtest(given, (first, bounds[1]), lambda: bounds, extra):
        BUG.strikes()
    return first, bounds[1]


def _sample_length(original: Any, model: Any, /) -> Any:
    return original(model) + _extra_points(model)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if module.__name__.endswith("forecasting_model"):
        patcher.wrap(patcher.expect(module, "ForecastingModel"), "_training_sample_time_index_length", _sample_length)
        watch_backtests(module, patcher)
    else:
        expects = ["model", "series", "is_training"]
        patcher.wrap(module, "_get_historical_forecastable_time_index", _time_index, expects=expects)
