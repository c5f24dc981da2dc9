"""Names the result of pd_series after the series' only component."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _pd_series(original: Any, series: Any, /, *args: Any, **kwargs: Any) -> Any:
    column = original(series, *args, **kwargs)
    BUG.strikes()  # darts never gives it a name
    column.name = series.components[0]
    return column


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "pd_series", _pd_series)
