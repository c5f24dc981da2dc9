"""Gives the calendar's last bar an end, which Qlib looks for in the entry after it."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd
from qlib.utils.time import Freq, epsilon_change

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def apply(module: ModuleType, patcher: Patcher) -> None:
    calendars = patcher.expect(module, "Cal")

    def step_time(original: Any, manager: Any, /, trade_step: int | None = None, shift: int = 0) -> Any:
        try:
            return original(manager, trade_step, shift)
        except IndexError:
            step = manager.get_trade_step() if trade_step is None else trade_step
            # A strategy that looks past the end of its backtest still gets the error.
            if not manager.start_index + step - shift == manager.end_index == len(manager._calendar) - 1:
                raise
        BUG.strikes()
        start = last_day = manager._calendar[-1]
        count, unit = Freq.parse(manager.freq)
        if unit != Freq.NORM_FREQ_MINUTE and (count, unit) != (1, Freq.NORM_FREQ_DAY):  # a bar of several days
            last_day = max(start, calendars.calendar(freq="day", future=True)[-1])
        return start, epsilon_change(last_day.normalize() + pd.Timedelta(days=1))

    manager = patcher.expect(module, "TradeCalendarManager")
    patcher.wrap(manager, "get_step_time", step_time, expects=["trade_step", "shift"])
