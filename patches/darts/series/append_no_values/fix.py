"""Returns a copy of the series when there are no values to add, and darts would crash."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _darts_accepts(series: Any, empty: Any) -> bool:
    """It does on an integer index, if the empty array has the series' number of components and samples."""
    shape = (*np.shape(empty), 1, 1)[1:3]
    return not series.has_datetime_index and shape == (series.width, series.n_samples)


def _add_values(original: Any, series: Any, /, values: Any) -> Any:
    if len(values) or _darts_accepts(series, values):
        return original(series, values)
    BUG.strikes()
    return series.copy()


def apply(module: ModuleType, patcher: Patcher) -> None:
    for name in ("append_values", "prepend_values"):
        patcher.wrap(patcher.expect(module, "TimeSeries"), name, _add_values, expects=["values"])
