"""Counts the steps between two dates by listing them, for the frequencies that pandas has no period for."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Patcher


def _lacks_periods(offset: Any) -> bool:
    if not isinstance(offset, pd.DateOffset) or isinstance(offset, (pd.offsets.Tick, pd.offsets.Day)) or offset.n < 1:
        return False
    return pd.tseries.frequencies.get_period_alias(offset.freqstr) in (None, "C")


def _n_steps_between(original: Any, /, end: Any, start: Any, freq: Any) -> Any:
    offset = pd.tseries.frequencies.to_offset(freq) if isinstance(freq, str) else freq
    if isinstance(start, pd.Timestamp) and isinstance(end, pd.Timestamp) and _lacks_periods(offset):
        first, last = sorted([start, end])
        dates = pd.date_range(first, last, freq=offset)
        # Dates that are not a whole number of steps apart keep darts' error, or series would be lined up wrongly.
        if len(dates) and dates[0] == first and dates[-1] == last:
            return len(dates) - 1 if start <= end else 1 - len(dates)
    return original(end, start, freq)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "n_steps_between", _n_steps_between, expects=["end", "start", "freq"])
