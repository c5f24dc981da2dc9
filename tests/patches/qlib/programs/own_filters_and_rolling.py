"""Filters stocks with rules of its own, rolls tasks with a pickled generator, and searches the calendar's file.

Patches: qlib.filter_missing_days qlib.rolling_open_end qlib.calendar_index
"""

import pickle
from pathlib import Path

import numpy as np
import pandas as pd
from observed import report
from qlib.config import C
from qlib.data import D
from qlib.data.filter import ExpressionDFilter
from qlib.data.storage.file_storage import FileCalendarStorage
from qlib.workflow.task.gen import RollingGen
from qlib_setup import start
from support.market import DAYS, STOCKS, day, write_market


class FirstDaysOnly(ExpressionDFilter):
    def _getFilterSeries(self, instruments, fstart, fend):
        return {stock: pd.Series([0, np.nan], DAYS[48:50]) for stock in instruments}


start(provider=write_market(Path("market"), STOCKS[:2]))
C["joblib_backend"] = "threading"
spans = D.list_instruments(D.instruments("stocks"), day(48), day(56))
for rule in (
    ExpressionDFilter("$signal > 0"),
    ExpressionDFilter("$signal > 0", day(50), day(53)),
    ExpressionDFilter("$industry", keep=True),
    FirstDaysOnly(""),
):
    report(rule(spans, day(48), day(56)))

segments = {"train": (day(0), day(9)), "test": (day(10), day(19))}
rolling = pickle.loads(pickle.dumps(RollingGen(5)))
for handler in ({"kwargs": {"end_time": day(15)}}, {"kwargs": {"end_time": None}}, "file://handler.pkl"):
    report(rolling.generate({"dataset": {"kwargs": {"handler": handler, "segments": segments}}}))

try:
    FileCalendarStorage("day", False).index("1999-01-01")
except (IndexError, ValueError) as error:
    report(type(error).__name__)
