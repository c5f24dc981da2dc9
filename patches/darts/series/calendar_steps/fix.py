"""Counts the steps between two dates by searching, for the frequencies that pandas has no period for."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _lacks_periods(offset: Any) -> bool:
    if not isinstance(offset, pd.DateOffset) or isinstance(offset, (pd.offsets.Tick, pd.offsets.Day)) or offset.n < 1:
        return False
    return pd.tseries.frequencies.get_period_alias(offset.freqstr) in (None, "C")


def _is_past(first: Any, steps: int, offset: Any, last: Any) -> bool:
    try:
        return bool(first + steps * offset > last)
    except (OverflowError, ValueError):  # beyond pandas' last year
        return True


def _count(first: Any, last: Any, offset: Any) -> int | None:
    """The steps from `first` to `last`, or None unless both are dates of one index."""
    if type(offset) is pd.DateOffset:  # two steps of a month from 31 January are not one step of two months
        dates = pd.date_range(first, last, freq=offset)
        return len(dates) - 1 if len(dates) and dates[0] == first and dates[-1] == last else None
    if not offset.is_on_offset(first):
        return None
    low, high = 0, 1
    while not _is_past(first, high, offset, last):
        low, high = high, 2 * high
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if _is_past(first, middle, offset, last) else (middle, high)
    return low if first == last or first + low * offset == last else None


def _n_steps_between(original: Any, /, end: Any, start: Any, freq: Any) -> Any:
    offset = pd.tseries.frequencies.to_offset(freq) if isinstance(freq, str) else freq
    if isinstance(start, pd.Timestamp) and isinstance(end, pd.Timestamp) and _lacks_periods(offset):
        # Dates that are not a whole number of steps apart keep darts' error, or series would be lined up wrongly.
        steps = _count(min(start, end), max(start, end), offset)
        if steps is not None:
            BUG.strikes()
            return steps if start <= end else -steps
    return original(end, start, freq)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "n_steps_between", _n_steps_between, expects=["end", "start", "freq"])
