"""Gets a user's arguments past darts' two filters: the check before a backtest, and the one at each fit and predict."""

from __future__ import annotations

from functools import partial
from types import ModuleType
from typing import Any

from compatshim import Patcher

from .._stand_in import stand_in

# darts offers these to every model's predict, and relies on the filter to drop those that a model lacks.
_OFFERED = {
    "series",
    "past_covariates",
    "future_covariates",
    "num_samples",
    "verbose",
    "predict_likelihood_parameters",
    "show_warnings",
}


def _fit(original: Any, model: Any, /, series: Any, past_covariates: Any, future_covariates: Any, **kwargs: Any) -> Any:
    caller = stand_in(model, fit=partial(model.fit, **kwargs)) if kwargs else model
    return original(caller, series, past_covariates, future_covariates)


def _predict(original: Any, model: Any, /, n: int, **kwargs: Any) -> Any:
    extra = {name: value for name, value in kwargs.items() if name not in _OFFERED}
    return original(stand_in(model, predict=partial(model.predict, **extra)) if extra else model, n, **kwargs)


def _check(original: Any, /, **given: Any) -> Any:
    return original(**{**given, "method_args": set(given["dict_kwargs"])})


def apply(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "ForecastingModel")
    patcher.wrap(model, "_fit_wrapper", _fit, expects=["series", "past_covariates", "future_covariates"])
    patcher.wrap(model, "_predict_wrapper", _predict, expects=["n"])


def mend_check(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_historical_forecasts_check_kwargs", _check, expects=["dict_kwargs", "method_args"])
