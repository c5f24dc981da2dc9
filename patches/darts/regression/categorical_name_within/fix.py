"""Drops the features that darts has found by a part of their name."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from .._categorical import wrap_features

BUG = Bug(__name__)


def _is_declared(model: Any, feature: str) -> bool:
    # Each second form is that of darts.categorical_component_lags.
    stem = feature.rpartition("_lag")[0]
    return (
        any(stem in (f"past_cov_{name}", f"{name}_pastcov") for name in model.categorical_past_covariates or ())
        or any(stem in (f"fut_cov_{name}", f"{name}_futcov") for name in model.categorical_future_covariates or ())
        or feature.partition("_statcov_target_")[0] in (model.categorical_static_covariates or ())
    )


def _features(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    found = original(model, *args, **kwargs)
    kept = {column: name for column, name in zip(*found) if _is_declared(model, name)}
    if kept.keys() == set(found[0]):
        return found
    BUG.strikes()
    return list(kept), list(kept.values())


def apply(module: ModuleType, patcher: Patcher) -> None:
    wrap_features(module, patcher, _features)
