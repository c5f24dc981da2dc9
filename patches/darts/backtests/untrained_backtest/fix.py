"""Works out a backtest's dates from a copy of the model that says it uses covariates, as it will once trained."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.stand_in import stand_in


def _as_if_fitted(model: Any, is_training: bool) -> Any:
    """A fitted model is trained anew too, and may not have had covariates before."""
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
        return original(**{**given, "model": _as_if_fitted(given["model"], given.get("is_training", False))})

    patcher.wrap(module, name, times)
