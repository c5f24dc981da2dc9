"""Describes the result of prepend like the series that it was called on, as append does."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def _is_same(own: Any, other: Any) -> bool:
    return own is other or (hasattr(own, "equals") and bool(own.equals(other)))


def _prepend(original: Any, series: Any, /, other: Any) -> Any:
    names = series.components
    if isinstance(other, type(series)) and not names.equals(other.components) and set(names) == set(other.components):
        other = other[list(names)].with_hierarchy(other.hierarchy)
    longer = original(series, other)
    if list(names) == [str(position) for position in range(len(names))] and not series.has_hierarchy:
        names = longer.components  # the series has only the names that darts made up
    is_renamed = not names.equals(longer.components)
    found = {
        name: getattr(longer, name) for name in ("static_covariates", "hierarchy", "metadata") if hasattr(longer, name)
    }
    own = {name: getattr(series, name) for name in found if getattr(series, name) is not None}
    if own.get("hierarchy") == found["hierarchy"]:
        own.pop("hierarchy", None)
    elif is_renamed:
        found["hierarchy"] = None
    if not is_renamed and all(_is_same(value, found[name]) for name, value in own.items()):
        return longer
    values = longer.all_values(copy=False)
    return longer.from_times_and_values(longer.time_index, values, columns=names, **{**found, **own})


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "prepend", _prepend, expects=["other"])
