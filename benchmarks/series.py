"""Indexing a TimeSeries and inverting MIDAS, patched by default against unpatched. Turns alternate, in one process.

python benchmarks/series.py

Each turn counts its quickest pass over some keys: other work on the machine only ever adds time.
"""

import statistics
import time

import darts
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.dataprocessing.transformers import MIDAS

import compatshim

KEYS, PASSES, TURNS = 5, 5, 40


def dated(freq, length=5200):
    times = pd.date_range("2001-01-01", periods=length, freq=freq)
    return TimeSeries.from_times_and_values(times, np.ones((length, 2)), columns=["a", "b"])


def indexing(series, key):
    """Each pass has keys of its own, as in a backtest, so that no cache can flatter it."""
    return lambda key: series[key], lambda row: key(row, series.time_index)


def inverting(series):
    midas = MIDAS("W")
    weeks = midas.fit_transform(series)
    return midas.inverse_transform, lambda row: weeks[-4 - row % 5 :][:4]


def call_time(call, passes):
    times = []
    for arguments in passes:
        start = time.perf_counter()
        for argument in arguments:
            call(argument)
        times.append(time.perf_counter() - start)
    return min(times) / KEYS


DAYS, WORKDAYS, STEPS = dated("D"), dated("B"), TimeSeries.from_values(np.ones((5200, 2)))
CASES = {
    "one position": indexing(DAYS, lambda row, days: row),
    "slice by positions": indexing(DAYS, lambda row, days: slice(row, row + 100)),
    "slice by positions, integer index": indexing(STEPS, lambda row, days: slice(row, row + 100)),
    "slice of every seventh day": indexing(DAYS, lambda row, days: slice(row, row + 100, 7)),
    "slice of three business days": indexing(WORKDAYS, lambda row, days: slice(row, row + 3)),
    "one timestamp": indexing(DAYS, lambda row, days: days[row]),
    "slice by timestamps": indexing(DAYS, lambda row, days: slice(days[row], days[row + 100])),
    "`DatetimeIndex`": indexing(DAYS, lambda row, days: days[row : row + 100]),
    "list of two positions": indexing(DAYS, lambda row, days: [row, row + 1]),
    "list of 20 positions": indexing(DAYS, lambda row, days: list(range(row, row + 20))),
    "list of 20 timestamps": indexing(DAYS, lambda row, days: list(days[row : row + 20])),
    "one name": indexing(DAYS, lambda row, days: "b"),
    "list of names": indexing(DAYS, lambda row, days: ["b", "a"]),
    "`MIDAS.inverse_transform`, fitted on 20 years": inverting(WORKDAYS),
}
if darts.__version__.startswith("0.36"):
    del CASES["list of two positions"]  # which crashes there unpatched

ratios, unpatched = {name: [] for name in CASES}, {}
for turn in range(TURNS):
    rows = np.arange(PASSES * KEYS).reshape(PASSES, KEYS) + turn * PASSES * KEYS
    for name, (call, argument) in CASES.items():
        passes = [[argument(row) for row in each] for each in rows.tolist()]
        times = {}
        for patched in (True, False) if turn % 2 else (False, True):
            with compatshim.applied(strict=True, only=None if patched else []):
                times[patched] = call_time(call, passes)
        ratios[name].append(times[True] / times[False])
        unpatched[name] = min(times[False], unpatched.get(name, times[False]))

for name, found in ratios.items():
    found.sort()
    reach = round(0.98 * TURNS**0.5)  # these two order statistics hold the true median with 95% confidence
    low, middle, high = found[TURNS // 2 - reach - 1], statistics.median(found), found[TURNS // 2 + reach]
    print(f"| {name} | {unpatched[name] * 1000:.3f} ms | {middle:.3f}x | {low:.3f} to {high:.3f} |")
