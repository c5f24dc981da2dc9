"""Patches: darts.window_leading_nans darts.window_sample_columns
Needs: darts>=0.27 darts<0.46
"""

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries

import compatshim

pytestmark = pytest.mark.usefixtures("patched")
nan = np.nan
LATE = TimeSeries.from_values(np.array([[0, nan], [2, nan], [4, 1], [6, 3]]), columns=["early", "late"])


def rolling(function, window=2, **options):
    return {"function": function, "mode": "rolling", "window": window, **options}


def columns(series):
    return series.values().T


def test_a_component_that_starts_late_hinders_no_other():
    assert np.allclose(columns(LATE.window_transform(rolling("var"), treat_na=0)), [[0, 2, 2, 2], [0, 0, 0, 2]])
    assert LATE.window_transform(rolling("var", components="early"), treat_na="dropna").start_time() == 1


def test_nans_that_the_window_did_not_add_stay():
    found = LATE.window_transform(rolling("mean"), treat_na=0)
    assert np.array_equal(columns(found), [[0, 1, 3, 5], [nan, nan, 1, 2]], equal_nan=True)


@pytest.mark.parametrize(
    ("treat_na", "expected"), [(0, [0, 0, 0, 3, 5]), ("bfill", [nan, 3, 3, 3, 5]), ("dropna", [3, 5])]
)
def test_nans_that_the_window_adds_after_a_late_start_are_treated(treat_na, expected):
    """darts counts from the first row, and so leaves the last of the added NaNs in place."""
    series = TimeSeries.from_values(np.array([nan, 1, 3, 5, 7]))
    found = series.window_transform(rolling("mean", 3, min_periods=3), treat_na, forecasting_safe=False)
    assert np.array_equal(columns(found), [expected], equal_nan=True)


def test_a_window_longer_than_the_series_hinders_no_other():
    found = LATE["early"].window_transform([rolling("var"), rolling("mean", 9, min_periods=9)], treat_na=-1)
    assert np.allclose(columns(found), [[-1, 2, 2, 2], [-1] * 4])


def test_samples_keep_their_component_and_cost_no_call_each(monkeypatch):
    values = np.random.RandomState(0).rand(5, 2, 20)
    series = TimeSeries.from_values(values, columns=["a", "unit_sales"], static_covariates=pd.Series({"size": 7.0}))
    calls, concat = [], pd.concat
    monkeypatch.setattr(pd, "concat", lambda *args, **kwargs: calls.append(1) or concat(*args, **kwargs))
    found = series.window_transform(rolling("var", components=["unit_sales", "a"]), "dropna", True, True)
    assert list(found.components) == ["rolling_var_2_unit_sales", "rolling_var_2_a", "a", "unit_sales"]
    assert np.allclose(found.all_values(), np.hstack([np.diff(values, axis=0)[:, ::-1] ** 2 / 2, values[1:]]))
    assert found.start_time() == 1 and found.static_covariates["size"].tolist() == [7]
    assert 0 < len(calls) < series.n_samples


@pytest.mark.parametrize("treat_na", [0, "bfill", "dropna"])
@pytest.mark.parametrize("include_current", [True, False])
def test_it_strikes_just_when_darts_gives_another_result(treat_na, include_current):
    windows = [rolling("var"), rolling("count", min_periods=2), rolling("mean", closed="left")]
    windows += [rolling("mean", 3, min_periods=2, center=True), {"function": "mean", "mode": "ewm", "span": 2}]
    cases = [(LATE[name], window) for name in LATE.components for window in windows]

    def outcome(series, window):
        return str(series.window_transform(dict(window), treat_na, False, False, include_current).values())

    def strikes():
        return sum(each.count for each in compatshim.strikes() if each.id == "darts.window_leading_nans")

    compatshim.revert()
    unpatched = [outcome(*case) for case in cases]
    with compatshim.applied(strict=True):
        for case, before in zip(cases, unpatched):
            count = strikes()
            assert (outcome(*case) != before) == (strikes() > count), case[1]
