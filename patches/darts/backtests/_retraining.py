"""Tells whether a change to the times at which a model can be trained changes the backtest.

It often doesn't: a late `start` skips the first times, and `train_length` cuts off the early history. So darts' own
helpers work out the schedule for both ranges of times, and the two are compared. No model is trained for that.
"""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable
from contextvars import ContextVar
from types import SimpleNamespace
from typing import Any, NamedTuple

from compatshim.kit.classes import descends_from
from compatshim.kit.context import holding

from ._running import backtest_arguments, times_between, unlogged

_is_comparing: ContextVar[bool] = ContextVar("is_comparing", default=False)
"""Keeps the other fixes of the same function from counting the calls that are made here."""


class _Schedule(NamedTuple):
    forecast_times: list[Any]
    training_times: list[Any]
    """Those at which the model may be retrained."""
    history_start: Any
    """The first time of the first training series."""


def _helper(name: str) -> Any:
    return getattr(sys.modules["darts.utils.historical_forecasts.utils"], name, None)


def _call(name: str, offered: dict[str, Any], **more: Any) -> Any:
    """Call one of darts' helpers with the arguments that it takes in this release."""
    offered = {**offered, **more, "series_idx": 0, "show_warnings": False}
    return _helper(name)(**{key: offered[key] for key in inspect.signature(_helper(name)).parameters})


def _before_start_applies(given: dict[str, Any], trainable: Any, extra_points: int) -> tuple[Any, Any, int]:
    """The first and last forecast times, the train_length in effect, and the points kept before `trainable` begins."""
    model = given["model"]
    if _helper("_reconciliate_historical_time_indices") is None:  # from darts 0.38
        name = "_adjust_historical_forecasts_time_index_training"
        times, train_length, val_length = _call(name, given, historical_forecasts_time_index=trainable)
        return times, train_length and train_length + val_length, model.min_train_series_length
    kept = model._training_sample_time_index_length - extra_points
    lengths = {"_training_sample_time_index_length": kept, "min_train_samples": model.min_train_samples}
    first_predictable = _call("_get_historical_forecast_predict_index", given)[0]
    times, train_length = _call(
        "_reconciliate_historical_time_indices",
        given,
        model=SimpleNamespace(_fit_called=model._fit_called, **lengths),
        historical_forecasts_time_index_predict=(first_predictable, trainable[-1]),
        historical_forecasts_time_index_train=trainable,
    )
    return times, train_length, kept


def _schedule(given: dict[str, Any], trainable: Any, first_used: Any, extra_points: int = 0) -> _Schedule | None:
    """None if darts would raise an error."""
    step = given["series"].freq
    try:
        bounds, train_length, kept = _before_start_applies(given, trainable, extra_points)
        first, last = _call("_adjust_historical_forecasts_time_index", given, historical_forecasts_time_index=bounds)
        times = list(times_between(first, last, step)[:: given["stride"]])
        training_times = [time for time in times if time >= trainable[0]]
        starts = [first_used, trainable[0] - kept * step]
        if train_length and training_times:
            starts.append(training_times[0] - train_length * step)
        return _Schedule(times, training_times, max(starts))
    except Exception:
        return None


def _first_used(given: dict[str, Any], trainable: Any) -> Any:
    """The first time of the target that can affect training. A regression model skips rows that lack a covariate."""
    model, series = given["model"], given["series"]
    is_regression = descends_from(type(model), "darts", "RegressionModel", "SKLearnModel")
    if trainable is None or not is_regression or given.get("data_transformers"):
        return series.start_time()
    first_lag, last_lag = model.extreme_lags[:2]
    points = last_lag + 1 - (first_lag or 0)
    if _helper("_reconciliate_historical_time_indices") is None:  # these releases' times leave room for more samples
        points += model.min_train_samples - 1
    return trainable[0] - points * series.freq


def changes_backtest(given: dict[str, Any], mended: Any, upstream: Callable[[], Any], extra_points: int = 0) -> bool:
    """Whether the running backtest goes otherwise with the mended training times than with upstream's.

    given: the arguments of the darts function that returns those times.
    extra_points: what the fix adds to the model's _training_sample_time_index_length.
    """
    if _is_comparing.get() or not given.get("is_training") or not (backtest := backtest_arguments()):
        return False
    given = {**backtest, "past_covariates": None, "future_covariates": None, **given}
    with holding(_is_comparing, True), unlogged():
        try:
            unmended = upstream()
            if unmended == mended and not extra_points:
                return False
            first_used = _first_used(given, mended)
        except Exception:  # darts alone would have stopped here
            return True
        return _schedule(given, mended, first_used) != _schedule(given, unmended, first_used, extra_points)
