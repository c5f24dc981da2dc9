"""Moves the result of MIDAS' inverse to the dates that its values came from."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd

from compatshim import Patcher


def _first_date(series: Any, step: Any, per_period: int, fitted_start: Any) -> Any:
    """The first high-frequency date in the first period of `series`, or None if no period has that label."""
    label = series.start_time()
    # The fitted series says where the dates fall, such as at half past each hour.
    back = len(pd.date_range(label, fitted_start, freq=step)) + per_period + 1
    dates = pd.date_range(fitted_start - back * step, label + (per_period + 1) * step, freq=step)
    first = dates.to_series().resample(series.freq).first().get(label)
    return None if pd.isna(first) else first


def _inverse(original: Any, /, series: Any, params: Any, *args: Any, **kwargs: Any) -> Any:
    result = original(series, params, *args, **kwargs)
    if not len(result):
        return result
    first = _first_date(series, result.freq, series.width // result.width, params["fitted"]["start"])
    if first is None:
        return result
    rows = series.all_values(copy=False).reshape(-1, result.width * series.n_samples)
    skipped = int(np.isnan(rows).all(axis=1).argmin())  # darts strips the empty rows at the start
    times = pd.date_range(first, periods=skipped + len(result), freq=result.freq, name=result.time_index.name)[skipped:]
    if times[0] == result.start_time():
        return result
    kept = {name: getattr(result, name) for name in ("static_covariates", "metadata") if hasattr(result, name)}
    return result.from_times_and_values(times, result.all_values(copy=False), columns=result.components, **kept)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "MIDAS"), "ts_inverse_transform", _inverse, expects=["series", "params"])
