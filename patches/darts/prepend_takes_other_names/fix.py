"""Describes the result of prepend like the series that it was called on, as append does."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def _prepend(original: Any, series: Any, /, *args: Any, **kwargs: Any) -> Any:
    longer = original(series, *args, **kwargs)
    known = [name for name in ("static_covariates", "hierarchy", "metadata") if hasattr(series, name)]
    described = {name: getattr(series, name) for name in known}
    values = longer.all_values(copy=False)
    return series.from_times_and_values(longer.time_index, values, columns=series.components, **described)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "prepend", _prepend, expects=["other"])
