"""Finds the categorical columns of a model with lags by component, from darts' own list of its features.

That list follows the order of the columns, which differs between releases.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

from darts.utils.data import tabularization

from compatshim import Bug, Patcher

from .._categorical import wrap_features

BUG = Bug(__name__)


def _categorical_features(
    original: Any, model: Any, /, series: Any, past_covariates: Any = None, future_covariates: Any = None
) -> Any:
    found = original(model, series, past_covariates, future_covariates)  # it also checks the declarations
    by_component = model.component_lags.values()
    # Before the first fit, "default_lags" has not been shared out among the components.
    if not found[0] or not by_component or any("default_lags" in lags for lags in by_component):
        return found
    names, _ = tabularization.create_lagged_component_names(
        target_series=series,
        past_covariates=past_covariates,
        future_covariates=future_covariates,
        lags=model._get_lags("target"),
        lags_past_covariates=model._get_lags("past"),
        lags_future_covariates=model._get_lags("future"),
        concatenate=False,
        use_static_covariates=model.uses_static_covariates,
    )
    prefixes = (
        *(f"{name}_pastcov_lag" for name in model.categorical_past_covariates or ()),
        *(f"{name}_futcov_lag" for name in model.categorical_future_covariates or ()),
        *(f"{name}_statcov_target_" for name in model.categorical_static_covariates or ()),
    )
    columns = [column for column, name in enumerate(names) if name.startswith(prefixes)]
    if set(columns) != set(found[0]):
        BUG.strikes()
    return columns, [names[column] for column in columns]


def apply(module: ModuleType, patcher: Patcher) -> None:
    wrap_features(module, patcher, _categorical_features)
