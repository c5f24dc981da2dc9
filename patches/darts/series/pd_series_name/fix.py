"""Names the result of pd_series after the series' only component."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def _pd_series(original: Any, series: Any, /, *args: Any, **kwargs: Any) -> Any:
    column = original(series, *args, **kwargs)
    column.name = series.components[0]
    return column


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "pd_series", _pd_series)
