"""Describes the result of prepend like the series that it was called on, as append does."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd

from compatshim import Bug, Patcher

BUG = Bug(__name__)
_ATTRIBUTES = ("static_covariates", "hierarchy", "metadata")


def _is_same(own: Any, other: Any) -> bool:
    """Compares static covariates, hierarchies, or metadata, which may hold anything."""
    if own is other or type(own) is not type(other):
        return own is other
    if isinstance(own, dict):
        return own.keys() == other.keys() and all(_is_same(value, other[key]) for key, value in own.items())
    try:
        if isinstance(own, pd.DataFrame):  # the other series may hold the same numbers in float64
            other = other.astype(own.select_dtypes("floating").dtypes.to_dict())
        return bool(own.equals(other) if hasattr(own, "equals") else np.array_equal(own, other))
    except Exception:
        return False


def _described_like(series: Any, longer: Any) -> Any:
    """`longer` with the names and attributes that `series` has. It is the same object if that changes nothing."""
    names = series.components
    if list(names) == [str(position) for position in range(len(names))] and not series.has_hierarchy:
        names = longer.components  # the series has only darts' default names
    is_renamed = not names.equals(longer.components)
    found = {name: getattr(longer, name) for name in _ATTRIBUTES if hasattr(longer, name)}
    own = {name: getattr(series, name) for name in found if getattr(series, name) is not None}
    if not is_renamed and all(_is_same(value, found[name]) for name, value in own.items()):
        return longer
    if is_renamed:
        own.setdefault("hierarchy", None)  # the other series' hierarchy refers to the other names
    values = longer.all_values(copy=False)
    return longer.from_times_and_values(longer.time_index, values, columns=names, **{**found, **own})


def _prepend(original: Any, series: Any, /, other: Any) -> Any:
    names = series.components
    is_reordered = (
        isinstance(other, type(series)) and not names.equals(other.components) and set(names) == set(other.components)
    )
    longer = original(series, other[list(names)].with_hierarchy(other.hierarchy) if is_reordered else other)
    described = _described_like(series, longer)
    if is_reordered or described is not longer:
        BUG.strikes()
    return described


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "prepend", _prepend, expects=["other"])
