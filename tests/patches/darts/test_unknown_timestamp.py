"""Patches: darts.unknown_timestamp_in_list
Needs: darts>=0.36
"""

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries

pytestmark = pytest.mark.usefixtures("patched")
DAYS, LATER = pd.date_range("2020", periods=5), pd.Timestamp("2030")
SERIES = TimeSeries.from_times_and_values(DAYS, np.arange(5.0))


@pytest.mark.parametrize("key", [[*DAYS[2:4], LATER], [LATER, *DAYS[2:4]], [*DAYS[2:], LATER], [*DAYS[:2], LATER]])
def test_it_is_named(key):
    with pytest.raises(KeyError, match=r"2030-01-01.*darts\.unknown_timestamp_in_list$"):
        SERIES[key]


def test_a_script_that_catches_darts_own_error_still_does():
    with pytest.raises(ValueError, match="lacks 1 of"):
        SERIES[[*DAYS[:2], LATER]]


def test_known_timestamps_are_looked_up_once(monkeypatch):
    calls, look_up = [], pd.DatetimeIndex.get_indexer
    monkeypatch.setattr(pd.DatetimeIndex, "get_indexer", lambda *args: calls.append(1) or look_up(*args))
    assert SERIES[list(DAYS[2:])].values().ravel().tolist() == [2, 3, 4]
    assert len(calls) == 1
