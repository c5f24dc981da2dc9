"""Holds back a boosted model's validation series until fit has set up its encoders, static covariates and lags."""

from __future__ import annotations

import inspect
from collections.abc import Sequence
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.context import holding

_MODELS = {"xgboost": "XGBModel", "lgbm": "LightGBMModel", "catboost_model": "CatBoostModel"}
_VALIDATION = ["val_series", "val_past_covariates", "val_future_covariates"]
_HELD: ContextVar[Any] = ContextVar("held_validation_series", default=(None, None))
"""The model being fitted, and its three validation arguments."""


def _listed(series: Any) -> Any:
    return series if series is None or isinstance(series, Sequence) else [series]


def _must_wait(model: Any, series: Any, validation: Any) -> bool:
    # A script's own _fit_model may expect to find the set among its arguments.
    if not validation or not type(model)._fit_model.__module__.startswith("darts."):
        return False
    static = model.considers_static_covariates and all(each.has_static_covariates for each in (series[0], *validation))
    return bool(static or model.add_encoders or model.component_lags)


def _fit(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    bound = inspect.signature(original).bind(model, *args, **kwargs)
    held = [_listed(bound.arguments.get(name)) for name in _VALIDATION]
    if not _must_wait(model, _listed(bound.arguments["series"]), held[0]):
        return original(model, *args, **kwargs)
    bound.arguments["val_series"] = None
    with holding(_HELD, (model, held)):
        return original(*bound.args, **bound.kwargs)


def _fit_model(
    original: Any,
    model: Any,
    /,
    target_series: Any,
    past_covariates: Any,
    future_covariates: Any,
    max_samples_per_ts: Any,
    **kwargs: Any,
) -> Any:
    owner, held = _HELD.get()
    if owner is model:
        series, *covariates = held
        # Covariates that are as wide as in training need no encodings, or have got them from the script.
        wide = [
            (each[0].width if each else None) == model.input_dim[kind]
            for each, kind in zip(covariates, ("past", "future"))
        ]
        if not all(wide) and model.encoders.encoding_available:
            encoded = model.generate_fit_encodings(series, *covariates)
            covariates = [old if is_wide else new for old, new, is_wide in zip(covariates, encoded, wide)]
        features = model._create_lagged_data(series, *covariates, max_samples_per_ts)
        kwargs["eval_set"] = [features] if descends_from(type(model), "darts", "XGBModel") else features
    return original(model, target_series, past_covariates, future_covariates, max_samples_per_ts, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    name = _MODELS.get(module.__name__.rpartition(".")[2])
    if name:
        patcher.wrap(patcher.expect(module, name), "fit", _fit, expects=["series", *_VALIDATION])
    else:
        expects = ["target_series", "past_covariates", "future_covariates", "max_samples_per_ts"]
        patcher.wrap(patcher.expect(module, "RegressionModel"), "_fit_model", _fit_model, expects=expects)
