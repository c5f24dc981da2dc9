"""Keeps the frequency of a slice where darts would guess one that gives other future dates.

A guess that only has another name, such as "W-SUN" for "7D", is left: a script may rely on it to match other series.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd

from compatshim import Bug, Patcher

BUG = Bug(__name__)
_DATES_COMPARED = 60
_ALIKE: dict[tuple[Any, Any], bool] = {}
"""Whether a known and a guessed frequency give the same dates. The answer doesn't depend on the first date."""


def _go_on_alike(times: Any, known: Any, guess: Any) -> bool:
    if known.freqstr.lstrip("0123456789").startswith("C"):  # custom: the next holiday may be far off
        return False
    if (known, guess) not in _ALIKE:
        start = times[0]
        try:
            _ALIKE[known, guess] = all(start + n * known == start + n * guess for n in range(_DATES_COMPARED))
        except (OverflowError, ValueError):  # past pandas' last year. The known frequency is right in any case.
            return False
    return _ALIKE[known, guess]


def _step(key: Any) -> int:
    """The step of a slice of times, if it is positive, or else 0."""
    if isinstance(key.start, str) or isinstance(key.stop, str) or (key.start is None and key.stop is None):
        return 0
    step = 1 if key.step is None else key.step
    return int(step) if isinstance(step, (int, np.int64)) and step > 0 else 0


def _known_frequency(series: Any, key: Any, found: Any) -> Any:
    if isinstance(key, slice):
        return _step(key) * series.freq if _step(key) else None
    if getattr(key, "freq", None) is not None:
        return key.freq if key.freq.n > 0 else None
    if found.freq == series.freq:
        return None
    first, last = series._time_index.searchsorted(found._time_index.values[[0, -1]])
    return series.freq if last - first + 1 == len(found) else None


def _two_dates(series: Any, key: Any) -> Any:
    """The dates that `key` selects, if they are two and have a frequency. darts fails to guess it from so few."""
    index = series._time_index
    if isinstance(key, slice) and _step(key) > 1:
        by_time = isinstance(key.start, pd.Timestamp) or isinstance(key.stop, pd.Timestamp)
        key = index[index.slice_indexer(key.start, key.stop, key.step) if by_time else key]
    is_pair = isinstance(key, pd.DatetimeIndex) and len(key) == 2 and key.freq is not None
    return key if is_pair and key.freq.n > 0 and key.freq != series.freq else None


def _getitem(original: Any, series: Any, /, key: Any) -> Any:
    if not (isinstance(key, (slice, list, pd.DatetimeIndex)) and series.has_datetime_index):
        return original(series, key)
    if (pair := _two_dates(series, key)) is not None:
        selected = series.data_array(copy=False).sel({series.time_dim: pair})
        BUG.strikes()
        return type(series)(selected.assign_coords({series.time_dim: pair.rename(series.time_dim)}))
    found = original(series, key)
    known = _known_frequency(series, key, found) if len(found) > 2 else None
    if known is not None and known != found.freq and not _go_on_alike(found._time_index, known, found.freq):
        BUG.strikes()
        # In place, as building the series again would double the cost. Nothing else holds it yet.
        found._freq, found._freq_str = known, known.freqstr
        for index in found._time_index, found._xa.get_index(found.time_dim):
            if index.freq != known:
                index.freq = known
    return found


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "__getitem__", _getitem, expects=["key"])
