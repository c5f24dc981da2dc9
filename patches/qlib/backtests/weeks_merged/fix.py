"""Finds the first trading day of each week or month from its date."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def apply(module: ModuleType, patcher: Patcher) -> None:
    frequency = patcher.expect(module, "Freq")
    periods = {frequency.NORM_FREQ_WEEK: "W", frequency.NORM_FREQ_MONTH: "M"}

    def resample(original: Any, /, calendar_raw: Any, freq_raw: Any, freq_sam: Any, *args: Any, **kwargs: Any) -> Any:
        result, wanted = original(calendar_raw, freq_raw, freq_sam, *args, **kwargs), frequency(freq_sam)
        if wanted.base not in periods or not len(result):
            return result
        days = original(calendar_raw, freq_raw, "day", *args, **kwargs)
        starts = days[~pd.DatetimeIndex(days).to_period(periods[wanted.base]).duplicated()][:: wanted.count]
        if not np.array_equal(starts, result):
            BUG.strikes()
        return starts

    patcher.wrap(module, "resam_calendar", resample, expects=["calendar_raw", "freq_raw", "freq_sam"])
