"""Patches: darts.slice_frequency
Needs: darts<0.27.2
"""

import pickle

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries

pytestmark = pytest.mark.usefixtures("patched")
DAYS = pd.bdate_range("2024-01-01", periods=40)


def counting(times=DAYS):
    return TimeSeries.from_times_and_values(times, np.arange(float(len(times))))


@pytest.mark.parametrize(
    "key", [slice(2, 5), slice(DAYS[2], DAYS[4]), DAYS[2:5], [2, 3, 4], list(DAYS[2:5]), pd.Index(list(DAYS[2:5]))]
)
def test_three_business_days_go_on_with_monday(key):
    found = counting()[key]
    for each in found, found + 1, found.copy(), found["0"], pickle.loads(pickle.dumps(found)):
        assert each.freq == each.time_index.freq == each.freq_str == "B"
        assert each.append_values(np.zeros(1)).end_time() == DAYS[5]


@pytest.mark.parametrize("key", [slice(0, 4, 2), slice(0, 5, 2), slice(DAYS[0], DAYS[3], 2), DAYS[:4:2]])
def test_a_step_is_kept(key):
    found = counting()[key]
    assert found.freq == "2B" and found.values().ravel().tolist() == [0, 2, 4][: len(found)]


def test_a_guess_that_is_only_another_name_stays_and_is_checked_once():
    from compatshim.patches.darts.series.slice_frequency import fix

    days = counting(pd.date_range("2024-01-07", periods=40))
    assert days[0::7].freq_str == "W-SUN"
    checked = len(fix._ALIKE)
    assert days[7::7].freq_str == "W-SUN" and len(fix._ALIKE) == checked


def test_the_series_and_the_key_are_left_alone():
    days, key = counting(pd.date_range("2024-01-01", periods=5)), DAYS[:5]
    assert days[key].freq == "B"
    assert (days.freq, days.time_index.freq, days[0:].freq, key.freq) == ("D", "D", "D", "B")
