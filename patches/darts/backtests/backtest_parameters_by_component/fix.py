"""Keeps a backtest of parameters off the fast path, if the series has something that names its components."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.classes import descends_from

from ..._fitted.output import series_in
from .._slow_path import use_slow_path


def _has_several_parameters(model: Any) -> bool:
    count = getattr(model.likelihood, "num_parameters", None) or getattr(model, "num_parameters", 1)  # moved in 0.35
    return bool(count > 1)


def _crashes(model: Any, given: dict[str, Any]) -> bool:
    is_regression = descends_from(type(model), "darts", "RegressionModel", "SKLearnModel")
    if not (given.get("predict_likelihood_parameters") and is_regression and getattr(model, "likelihood", None)):
        return False
    return any(
        each.has_hierarchy
        or (each.has_static_covariates and len(each.static_covariates) > 1 and _has_several_parameters(model))
        for each in series_in(given.get("series"))
    )


def apply(module: ModuleType, patcher: Patcher) -> None:
    use_slow_path(module, patcher, _crashes)
