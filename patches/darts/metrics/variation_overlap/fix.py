"""Hides the actual values that have no forecast from coefficient_of_variation, so that its mean leaves them out."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

from .._metric_pairs import convert_pairs

BUG = Bug(__name__)


def _same_means(before: Any, after: Any) -> bool:
    means = (np.ma.masked_invalid(values).mean(axis=0) for values in (before, after))
    return bool(np.ma.allclose(*means, rtol=4 * np.finfo(before.dtype).eps, atol=0))


def _forecast_part(actual: Any, forecast: Any, given: dict[str, Any]) -> tuple[Any, Any]:
    if actual.width != forecast.width or not actual.time_index.isin(forecast.time_index).any():
        return actual, forecast
    if not given.get("intersect", True) and not actual.has_same_time_as(forecast):
        return actual, forecast  # darts refuses these
    rows = forecast.time_index.get_indexer(actual.time_index)
    hidden = np.isnan(forecast.all_values(copy=False)).any(axis=2)[rows] | (rows < 0)[:, None]
    if not hidden.any():
        return actual, forecast
    values = actual.all_values(copy=False)
    shown = np.where(hidden[:, :, None], np.nan, values)
    if not _same_means(values, shown):
        BUG.strikes()
    return actual.with_values(shown), forecast


def apply(module: ModuleType, patcher: Patcher) -> None:
    convert_pairs(patcher, module, "coefficient_of_variation", _forecast_part)
