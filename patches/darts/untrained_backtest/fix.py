"""Works out a backtest's dates from a copy of the untrained model that says it uses covariates, as it will."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.arguments import convert_argument
from compatshim.kit.classes import descends_from


def _as_if_fitted(model: Any) -> Any:
    is_ensemble = descends_from(type(model), "darts", "EnsembleModel")
    if not (is_ensemble or descends_from(type(model), "darts", "TorchForecastingModel")) or model._fit_called:
        return model
    stand_in = object.__new__(type(model))
    vars(stand_in).update(vars(model))
    if is_ensemble:
        stand_in.forecasting_models = [_as_if_fitted(member) for member in model.forecasting_models]
    else:  # darts heeds these only for the covariates that are given
        stand_in._uses_past_covariates = model.supports_past_covariates
        stand_in._uses_future_covariates = model.supports_future_covariates
    return stand_in


def apply(module: ModuleType, patcher: Patcher) -> None:
    convert_argument(patcher, module, "_get_historical_forecastable_time_index", "model", _as_if_fitted)
