"""Patches: darts.midas_inverse_times
Needs: darts>=0.27 darts<0.48
"""

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries
from darts.dataprocessing.transformers import MIDAS

pytestmark = pytest.mark.usefixtures("patched")


def counting(start, freq, length):
    return TimeSeries.from_times_and_values(pd.date_range(start, periods=length, freq=freq), np.arange(float(length)))


@pytest.mark.parametrize(
    ("start", "high", "low"),
    [
        ("2020-01-01 09:30", pd.offsets.BDay(), "W"),
        ("2020-01-01 06:00", pd.offsets.Day(), "W-TUE"),
        ("2020-01-01 05:30", pd.offsets.Hour(), "D"),
        ("1960-02-01", pd.offsets.MonthBegin(), "QS"),
        ("2020-08-31", pd.offsets.MonthEnd(), pd.offsets.QuarterEnd(startingMonth=12).freqstr),
        ("2020-02-01", pd.offsets.MonthBegin(), pd.offsets.YearEnd().freqstr),
    ],
)
def test_each_value_gets_its_date_back(start, high, low):
    series = counting(start, high, 100)
    midas = MIDAS(low, strip=False).fit(series[30:60])
    coarse = midas.transform(series)
    for part in coarse, coarse[:1], coarse[2:4], coarse[-1:]:
        back = midas.inverse_transform(part)
        assert back.time_index.equals(series.time_index[back.values().ravel().astype(int)])


def test_a_first_row_that_lacks_one_sample_shifts_nothing():
    days = pd.date_range("2024-01-01", periods=21)
    values = np.arange(21.0)[:, None, None].repeat(2, axis=2)
    values[0, 0, 0] = np.nan
    midas = MIDAS("W")
    back = midas.inverse_transform(midas.fit_transform(TimeSeries.from_times_and_values(days, values)))
    assert back.time_index.equals(days[back.all_values()[:, 0, 1].astype(int)])


def test_it_lists_no_dates_of_the_history(monkeypatch):
    midas = MIDAS("W")
    last_weeks = midas.fit_transform(counting("2001-01-01", "D", 700))[-4:]
    sizes, date_range = [], pd.date_range

    def counted(*args, **kwargs):
        dates = date_range(*args, **kwargs)
        sizes.append(len(dates))
        return dates

    monkeypatch.setattr(pd, "date_range", counted)
    midas.inverse_transform(last_weeks)
    assert max(sizes) == 28
