"""Counts daily steps in 24-hour units of the series' own clock, because pandas 3.1 can't divide by a Day."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _n_steps_between(original: Any, /, end: Any, start: Any, freq: Any) -> Any:
    offset = pd.tseries.frequencies.to_offset(freq) if isinstance(freq, str) else freq
    if not (isinstance(offset, pd.offsets.Day) and isinstance(start, pd.Timestamp) and isinstance(end, pd.Timestamp)):
        return original(end, start, freq)
    if start.tz is not None and end.tz is not None:
        end, start = end.tz_convert(start.tz).tz_localize(None), start.tz_localize(None)
    steps = original(end, start, pd.offsets.Hour(24 * offset.n))
    BUG.strikes()
    return steps


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "n_steps_between", _n_steps_between, expects=["end", "start", "freq"])
