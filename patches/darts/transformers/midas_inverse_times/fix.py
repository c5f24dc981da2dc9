"""Moves the result of MIDAS' inverse to the dates that its values came from."""

from __future__ import annotations

from functools import lru_cache
from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd

from compatshim import Bug, Patcher

BUG = Bug(__name__)


@lru_cache(maxsize=64)
def _is_labelled_by_end(period: Any) -> bool:
    return bool(pd.Grouper(freq=period).label == "right")


def _first_date(series: Any, step: Any, fitted_start: Any) -> Any:
    """The first high-frequency date in the first period of `series`."""
    begin = series.start_time()
    if _is_labelled_by_end(series.freq):
        begin = (begin - series.freq).normalize() + pd.Timedelta(days=1)
    # The fitted series says where the dates fall, such as at half past each hour.
    if isinstance(step, pd.offsets.Tick):
        return begin + (fitted_start - begin) % pd.Timedelta(step)
    return step.rollforward(begin.normalize() + (fitted_start - fitted_start.normalize()))


def _empty_rows(series: Any, separator: str) -> int:
    """How many high-frequency rows darts strips from the start: those where each component lacks some sample."""
    per_period = int(series.components[-1].rpartition(separator)[2]) + 1
    rows = series.all_values(copy=False).reshape(-1, series.width // per_period, series.n_samples)
    return int(np.isnan(rows).any(axis=2).all(axis=1).argmin())


def _inverse(original: Any, /, series: Any, params: Any, *args: Any, **kwargs: Any) -> Any:
    result = original(series, params, *args, **kwargs)
    if not (len(series) and series.has_datetime_index):
        return result
    fitted = params["fitted"]
    step = pd.tseries.frequencies.to_offset(fitted["high_freq"])
    start = _first_date(series, step, fitted["start"]) + _empty_rows(series, params["fixed"]["_sep"]) * step
    if result.start_time() == start:
        return result
    BUG.strikes()
    times = pd.date_range(start, periods=len(result), freq=step, name=result.time_index.name)
    kept = {name: getattr(result, name) for name in ("static_covariates", "metadata") if hasattr(result, name)}
    return result.from_times_and_values(times, result.all_values(copy=False), columns=result.components, **kept)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "MIDAS"), "ts_inverse_transform", _inverse, expects=["series", "params"])
