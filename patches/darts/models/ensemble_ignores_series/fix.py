"""Stops an ensemble from passing off the forecast of one series as that of another."""

from __future__ import annotations

import inspect
from collections.abc import Iterator
from contextvars import ContextVar
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.context import flag_during
from compatshim.kit.refusal import refusal

from ..._fitted.output import is_series

BUG = Bug(__name__)
_is_darts_call = ContextVar("is_darts_call", default=False)
"""darts passes the series that it has just fitted on, but may have transformed a longer stretch of it."""


def _takes_series(model: Any) -> bool:
    for name in ("supports_transferable_series_prediction", "supports_transferrable_series_prediction"):
        if hasattr(model, name):
            return bool(getattr(model, name))
    return "series" in inspect.signature(model.predict).parameters  # up to darts 0.27


def _bound_models(ensemble: Any) -> Iterator[Any]:
    """Those that can only go on from their training series."""
    for model in getattr(ensemble, "forecasting_models", None) or ensemble.models:  # the name before darts 0.26
        if descends_from(type(model), "darts", "EnsembleModel"):
            yield from _bound_models(model)
        elif not _takes_series(model):
            yield model


def _ends_as(series: Any, trained: Any) -> bool:
    if series is trained:
        return True
    if trained is None or (series.width, series.end_time()) != (trained.width, trained.end_time()):
        return False
    steps = min(len(series), len(trained))
    given, known = (each.all_values(copy=False)[-steps:].mean(axis=2) for each in (series, trained))
    return _is_darts_call.get() or bool(np.allclose(given, known, rtol=1e-5, atol=0, equal_nan=True))


def _predict(original: Any, ensemble: Any, /, n: int, series: Any = None, *args: Any, **kwargs: Any) -> Any:
    if series is None or not ensemble._fit_called:
        return original(ensemble, n, series, *args, **kwargs)
    # For a list, darts takes each step of such a model's forecast for one series' forecast.
    only = series if is_series(series) else series[0] if len(series) == n == 1 else None
    for model in _bound_models(ensemble):
        # A model of the user's may remember its series in another form.
        if only is None or not any(_ends_as(only, vars(each).get("training_series")) for each in (ensemble, model)):
            BUG.strikes()
            message = (
                f"The {type(model).__name__} in this ensemble can only forecast the series that it was fitted on. "
                "Fit the ensemble on the one series that you want to forecast, and leave series out of predict."
            )
            raise ValueError(refusal("darts.ensemble_ignores_series", message))
    return original(ensemble, n, series, *args, **kwargs)


def _backtest(original: Any, ensemble: Any, /, *args: Any, **kwargs: Any) -> Any:
    call = inspect.signature(original).bind(ensemble, *args, **kwargs)
    is_holding_back = (call.arguments.get("val_length") or 0) > 0 and call.arguments.get("retrain", True)
    if not (is_holding_back and any(True for _ in _bound_models(ensemble))):
        return original(ensemble, *args, **kwargs)
    BUG.strikes()
    call.arguments["val_length"] = 0
    return original(*call.args, **call.kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    ensemble = patcher.expect(module, "EnsembleModel")
    patcher.wrap(ensemble, "predict", _predict, expects=["n", "series"])
    patcher.wrap(ensemble, "_predict_wrapper", flag_during(_is_darts_call))
    if "val_length" in inspect.signature(ensemble.historical_forecasts).parameters:
        patcher.wrap(ensemble, "historical_forecasts", _backtest)
