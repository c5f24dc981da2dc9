"""The bug strikes for just those calls that give something else unpatched.

Patches: gluonts.pandas_frequencies
Needs: pandas>=2.2
"""

import pandas as pd
import pytest
from gluonts import time_feature, zebras
from gluonts.dataset.common import ProcessStartField
from gluonts.dataset.pandas import PandasDataset

import compatshim

SPELLINGS = [
    *("H", "h", "5h", "T", "min", "S", "s", "D", "W"),
    *("M", "ME", "MS", "3M", "Q", "QE", "QS", "Q-NOV", "Y", "A", "YE", "YS"),
]
DAYS = pd.date_range("2020-01-01", periods=3)


def entries(index, freq=None):
    return list(PandasDataset(pd.DataFrame({"target": range(3)}, index), freq=freq, unchecked=True))


CALLS = {
    "lags": lambda freq: time_feature.get_lags_for_frequency(freq),
    "seasonality": lambda freq: time_feature.get_seasonality(freq),
    "own seasonalities": lambda freq: time_feature.get_seasonality(freq, {"H": 168, "ME": 6}),
    "features": lambda freq: time_feature.time_features_from_frequency_str(freq),
    "start": lambda freq: ProcessStartField(freq=freq)({"start": "2020"}),
    "given": lambda freq: entries(DAYS, freq),
    "unused": lambda freq: entries(DAYS.to_period("D"), freq),
    "inferred": lambda freq: entries(pd.date_range("2020-01-01", periods=3, freq=freq)),
    "zebras": lambda freq: zebras.freq(freq),
}


def count():
    return sum(strike.count for strike in compatshim.strikes())


def outcome(call, freq):
    """The result, or None for an error, and whether a bug struck."""
    before = count()
    try:
        result = repr(call(freq))
    except Exception:
        result = None
    return result, count() > before


@pytest.mark.filterwarnings("ignore::FutureWarning")
@pytest.mark.parametrize("name", CALLS)
def test_it_strikes_where_the_result_differs(name):
    unpatched = {freq: outcome(CALLS[name], freq)[0] for freq in SPELLINGS}
    with compatshim.applied(only=["gluonts.pandas_frequencies"], strict=True):
        patched = {freq: outcome(CALLS[name], freq) for freq in SPELLINGS}
    works = {freq: each for freq, each in patched.items() if each[0] is not None}
    assert {freq for freq, (_, struck) in works.items() if struck} == {
        freq for freq, (result, _) in works.items() if result != unpatched[freq]
    }
