"""Keeps the frequency of a slice where darts would guess one that goes on differently.

A guess that only has another name, such as "W-SUN" for "7D", is left: a script may rely on it to match other series.
"""

from __future__ import annotations

from functools import lru_cache
from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd

from compatshim import Patcher

_DATES_COMPARED = 60


def _positions(index: Any, key: slice) -> slice | None:
    """The rows that a slice by position or by time selects."""
    bounds = [bound for bound in (key.start, key.stop) if bound is not None]
    if not bounds or not (key.step is None or (isinstance(key.step, (int, np.int64)) and key.step > 0)):
        return None
    if all(isinstance(bound, (int, np.int64)) for bound in bounds):
        return key
    if all(isinstance(bound, pd.Timestamp) for bound in bounds):
        rows: slice = index.slice_indexer(key.start, key.stop, key.step)
        return rows
    return None


@lru_cache(maxsize=1024)
def _go_on_alike(start: Any, known: Any, guess: Any) -> bool:
    if known.freqstr.lstrip("0123456789").startswith("C"):  # custom: the next holiday may be far off
        return False
    first, second = (
        pd.DatetimeIndex([start + step * freq for step in range(_DATES_COMPARED)]) for freq in (known, guess)
    )
    return bool(first.equals(second))


def _is_guessed_wrongly(series: Any, times: Any) -> bool:
    if times.freq is None or times.freq.n < 1 or len(times) < 2:
        return False
    if times.inferred_freq is None:  # darts then tries the frequency of the whole series
        return bool(times.freq != series.freq)
    guess = pd.tseries.frequencies.to_offset(times.inferred_freq)
    try:
        return bool(guess != times.freq) and not _go_on_alike(times[0], times.freq, guess)
    except Exception:  # a date past pandas' last year, or in an hour that a time zone skips
        return False


def _getitem(original: Any, series: Any, /, key: Any) -> Any:
    if not (isinstance(key, (slice, pd.DatetimeIndex)) and series.has_datetime_index):
        return original(series, key)
    index = series._time_index
    if isinstance(key, slice):
        rows = _positions(index, key)
        times = None if rows is None else index[rows]
    else:
        times = key
    if times is None or not _is_guessed_wrongly(series, times):
        return original(series, key)
    selected = series.data_array(copy=False).sel({series.time_dim: times})
    return type(series)(selected.assign_coords({series.time_dim: times.rename(series.time_dim)}))


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "__getitem__", _getitem, expects=["key"])
