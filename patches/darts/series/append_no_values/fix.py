"""Returns a copy of the series when there are no values to add."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def _add_values(original: Any, series: Any, /, values: Any) -> Any:
    return series.copy() if len(values) == 0 else original(series, values)


def apply(module: ModuleType, patcher: Patcher) -> None:
    for name in ("append_values", "prepend_values"):
        patcher.wrap(patcher.expect(module, "TimeSeries"), name, _add_values, expects=["values"])
