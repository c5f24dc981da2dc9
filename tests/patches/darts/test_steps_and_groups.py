"""Patches: darts.group_times_of_1970 darts.calendar_steps
Needs: darts>=0.28 darts<0.30
"""

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries
from darts.utils import utils

pytestmark = pytest.mark.usefixtures("patched")


def grouped(times, **options):
    table = pd.DataFrame({"shop": 1, "time": times, "sales": np.arange(float(len(times)))})
    (series,) = TimeSeries.from_group_dataframe(table, "shop", "time", **options)
    return series


@pytest.mark.parametrize("dtype", ["int64", "uint8", "Int32", "float64"])
def test_steps_become_an_integer_index(dtype):
    series = grouped(pd.array([9, 7, 5], dtype))
    assert series.time_index.equals(pd.RangeIndex(5, 11, 2)) and series.values().ravel().tolist() == [2, 1, 0]


def test_gaps_are_filled():
    series = grouped([1, 2, 3, 5], fill_missing_dates=True, fillna_value=-1)
    assert list(series.time_index) == [1, 2, 3, 4, 5] and series.values().ravel().tolist() == [0, 1, 2, -1, 3]


@pytest.mark.parametrize("start", ["1969-12-30", "1971", "2024"])
def test_dates_in_nanoseconds_stay_dates(start):
    days = pd.date_range(start, periods=4)
    assert grouped(days.asi8).time_index.equals(days)
    assert grouped(days.asi8, freq="D").time_index.equals(days)


@pytest.mark.parametrize("freq", ["D", "MS"])
def test_a_frequency_of_dates_is_refused_for_steps(freq):
    with pytest.raises(ValueError, match=r"pd\.to_datetime.*darts\.group_times_of_1970$"):
        grouped([1, 2, 3], freq=freq)


@pytest.mark.parametrize(
    "freq", ["2W", "3MS", "2B", "2QS", pd.offsets.CDay(holidays=["2020-02-04"]), pd.offsets.SemiMonthBegin()]
)
def test_steps_are_counted_without_listing_them(freq, monkeypatch):
    dates = pd.date_range("2020-01-01 06:00", periods=400, freq=freq)
    monkeypatch.delattr(pd, "date_range")
    for start, end in (0, 0), (0, 1), (3, 399), (64, 0):
        assert utils.n_steps_between(dates[end], dates[start], dates.freq) == end - start


def test_dates_between_two_steps_keep_the_error():
    with pytest.raises(ValueError, match="Cannot infer period alias"):
        utils.n_steps_between(pd.Timestamp("2021-01-24"), pd.Timestamp("2021-01-03"), "2W")
