"""Puts a series' component names and hierarchy back on the result of prepend_values."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _prepend_values(original: Any, series: Any, /, *args: Any, **kwargs: Any) -> Any:
    longer = original(series, *args, **kwargs)
    # Judged by the series, because darts.prepend_takes_other_names may have mended the result already.
    if series.has_hierarchy or list(series.components) != [str(position) for position in range(series.width)]:
        BUG.strikes()
    if not longer.components.equals(series.components):
        longer = longer.with_columns_renamed(list(longer.components), list(series.components))
    return longer.with_hierarchy(series.hierarchy) if series.has_hierarchy else longer


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "prepend_values", _prepend_values)
