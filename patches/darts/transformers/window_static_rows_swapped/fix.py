"""Lines up the rows of the static covariates with the components that window_transform makes."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from .._static_values import StaticValues

BUG = Bug(__name__)
OUTPUT = StaticValues("darts.window_static_rows_swapped", BUG)
guard = OUTPUT.guard


def _sources(series: Any, given: dict[str, Any]) -> list[int]:
    """The position of each new component's source. Empty for arguments that darts refuses."""
    listed, names = given["transforms"], []
    for transform in listed if isinstance(listed, list) else [listed]:
        if not isinstance(transform, dict):
            return []
        asked = transform.get("components", series.components)
        names += [asked] if isinstance(asked, str) else list(asked)
    if not names or not set(names) <= set(series.components):
        return []
    names += list(series.components) if given.get("keep_non_transformed") else []
    return list(series.components.get_indexer(names))


def _transform(original: Any, series: Any, /, *args: Any, **kwargs: Any) -> Any:
    static = series.static_covariates
    if static is None or len(static) == 1:
        return original(series, *args, **kwargs)
    rows = static.iloc[_sources(series, inspect.signature(original).bind(series, *args, **kwargs).arguments)]
    if not len(rows) or rows.reset_index(drop=True).equals(static.reset_index(drop=True)):
        return original(series, *args, **kwargs)
    BUG.strikes()
    if len(rows) == len(static):  # darts hands them on by position
        return OUTPUT.note(original(series.with_static_covariates(rows), *args, **kwargs))
    return original(series.with_static_covariates(None), *args, **kwargs).with_static_covariates(rows)


def apply(module: ModuleType, patcher: Patcher) -> None:
    series = patcher.expect(module, "TimeSeries")
    patcher.wrap(series, "window_transform", _transform, expects=["transforms", "keep_non_transformed"])
