"""Spreads each categorical static covariate over the features of its rows."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from .._categorical import wrap_features

BUG = Bug(__name__)


def _features(original: Any, model: Any, /, series: Any, *args: Any, **kwargs: Any) -> Any:
    found = original(model, series, *args, **kwargs)
    static = (series if hasattr(series, "time_index") else series[0]).static_covariates
    if static is None or len(static) == 1 or not model.uses_static_covariates:
        return found
    # Before 0.35, darts names such a feature for the covariate alone.
    places = {label: place for place, name in enumerate(static) for label in (name, f"static_cov_{name}_lag0")}
    columns: list[int] = []
    names: list[Any] = []
    for column, name in zip(*found):
        place, count = (places[name], len(static)) if name in places else (0, 1)
        first = column - place + place * count
        columns += range(first, first + count)
        names += [name] * count
    if columns != list(found[0]):
        BUG.strikes()
    return columns, names


def apply(module: ModuleType, patcher: Patcher) -> None:
    wrap_features(module, patcher, _features)
