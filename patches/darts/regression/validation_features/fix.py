"""Holds back a boosted model's validation series until fit has set up its encoders, static covariates and lags."""

from __future__ import annotations

import inspect
from collections.abc import Sequence
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from

BUG = Bug(__name__)
_MODELS = {"xgboost": "XGBModel", "lgbm": "LightGBMModel", "catboost_model": "CatBoostModel"}
_VALIDATION = ["val_series", "val_past_covariates", "val_future_covariates"]


def _listed(series: Any) -> Any:
    return series if series is None or isinstance(series, Sequence) else [series]


def _must_wait(model: Any, series: Any, validation: Any) -> bool:
    if not validation:
        return False
    static = model.considers_static_covariates and all(each.has_static_covariates for each in (series[0], *validation))
    return bool(static or model.add_encoders or model.component_lags)


def _layout(model: Any) -> Any:
    """What decides the columns of the features, apart from encoders. darts pairs lags with components by position."""
    return model.uses_static_covariates, {kind: list(lags.values()) for kind, lags in model.component_lags.items()}


def _validation_set(model: Any, held: list[Any], max_samples_per_ts: Any, layout_before_fit: Any) -> Any:
    series, *covariates = held
    # Covariates that are as wide as in training need no encodings, or have got them from the script.
    wide = [
        (each[0].width if each else None) == model.input_dim[kind] for each, kind in zip(covariates, ("past", "future"))
    ]
    needs_encodings = not all(wide) and model.encoders.encoding_available
    if needs_encodings or _layout(model) != layout_before_fit:
        BUG.strikes()
    if needs_encodings:
        encoded = model.generate_fit_encodings(series, *covariates)
        covariates = [old if is_wide else new for old, new, is_wide in zip(covariates, encoded, wide)]
    features = model._create_lagged_data(series, *covariates, max_samples_per_ts)
    return [features] if descends_from(type(model), "darts", "XGBModel") else features


def _fit(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    bound = inspect.signature(original).bind(model, *args, **kwargs)
    held = [_listed(bound.arguments.get(name)) for name in _VALIDATION]
    if not _must_wait(model, _listed(bound.arguments["series"]), held[0]) or "_fit_model" in vars(model):
        return original(model, *args, **kwargs)
    layout = _layout(model)

    def fit_model(*args: Any, **kwargs: Any) -> Any:
        """Set on the instance, so that it runs first and a subclass's own _fit_model gets eval_set too."""
        del model._fit_model  # so that a callback can copy or pickle the model
        kwargs["eval_set"] = _validation_set(model, held, bound.arguments.get("max_samples_per_ts"), layout)
        result = model._fit_model(*args, **kwargs)
        model._fit_model = fit_model  # for the next quantile
        return result

    bound.arguments["val_series"] = None
    model._fit_model = fit_model
    try:
        return original(*bound.args, **bound.kwargs)
    finally:
        vars(model).pop("_fit_model", None)


def apply(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, _MODELS[module.__name__.rpartition(".")[2]])
    patcher.expect(model, "_fit_model")
    patcher.wrap(model, "fit", _fit, expects=["series", "max_samples_per_ts", *_VALIDATION])
