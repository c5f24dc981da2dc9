"""Works out a backtest's dates from a copy of the model that says it uses covariates, as it will once trained."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.stand_in import stand_in

from .._retraining import changes_backtest
from .._running import watch_backtests

BUG = Bug(__name__)


def _as_if_fitted(model: Any, is_training: bool) -> Any:
    """For training this covers fitted models too: they are trained anew, perhaps with covariates for the first time."""
    if descends_from(type(model), "darts", "EnsembleModel") and model.train_forecasting_models:
        return stand_in(
            model, forecasting_models=[_as_if_fitted(each, is_training) for each in model.forecasting_models]
        )
    if descends_from(type(model), "darts", "TorchForecastingModel") and (is_training or not model._fit_called):
        return stand_in(  # darts heeds these only for the covariates that are given
            model,
            _uses_past_covariates=model.supports_past_covariates,
            _uses_future_covariates=model.supports_future_covariates,
        )
    return model


def apply(module: ModuleType, patcher: Patcher) -> None:
    name = "_get_historical_forecastable_time_index"
    names = list(inspect.signature(patcher.expect(module, name, ["model", "is_training"])).parameters)

    def times(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        given = {**dict(zip(names, args)), **kwargs}
        model = _as_if_fitted(given["model"], given.get("is_training", False))
        found = original(**{**given, "model": model})
        if model is not given["model"] and changes_backtest(given, found, lambda: original(**given)):
            BUG.strikes()
        return found

    patcher.wrap(module, name, times)


def watch(module: ModuleType, patcher: Patcher) -> None:
    watch_backtests(module, patcher)
