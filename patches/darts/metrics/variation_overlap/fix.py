"""Hides the actual values that have no forecast from coefficient_of_variation, so that its mean leaves them out."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Patcher

from .._metric_pairs import convert_pairs


def _forecast_part(actual: Any, forecast: Any, given: dict[str, Any]) -> tuple[Any, Any]:
    if actual.width != forecast.width or not actual.time_index.isin(forecast.time_index).any():
        return actual, forecast
    rows = forecast.time_index.get_indexer(actual.time_index)
    hidden = np.isnan(forecast.all_values(copy=False)).any(axis=2)[rows] | (rows < 0)[:, None]
    if hidden.any():
        actual = actual.with_values(np.where(hidden[:, :, None], np.nan, actual.all_values(copy=False)))
    return actual, forecast


def apply(module: ModuleType, patcher: Patcher) -> None:
    convert_pairs(patcher, module, "coefficient_of_variation", _forecast_part)
