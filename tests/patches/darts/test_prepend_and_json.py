"""Patches: darts.prepend_takes_other_names darts.json_loses_precision
Needs: darts>=0.27 darts<0.46
"""

import json

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries

import compatshim

DAYS = pd.date_range("2024", periods=4)


def part(days, row, columns=None, size=None, hierarchy=None):
    static = None if size is None else pd.Series({"size": size})
    return TimeSeries.from_times_and_values(
        days, np.array([row] * len(days), float), columns=columns, static_covariates=static, hierarchy=hierarchy
    )


def test_a_series_keeps_its_own_description(patched):
    past = part(DAYS[:2], [0, 0], ["x", "y"], 1.0, {"y": ["x"]})
    longer = part(DAYS[2:], [1, 2], ["a", "b"], 7.0).prepend(past)
    assert list(longer.components) == ["a", "b"] and longer.hierarchy is None
    assert longer.static_covariates["size"].tolist() == [7]
    assert part(DAYS[2:], [1, 2], ["a", "b"], None, {"b": ["a"]}).prepend(past).hierarchy == {"b": ["a"]}


def test_what_it_lacks_still_comes_from_the_other(patched):
    past = part(DAYS[:2], [0, 0], ["x", "y"], 1.0, {"y": ["x"]})
    longer = part(DAYS[2:], [1, 2]).prepend(past)
    assert list(longer.components) == ["x", "y"] and longer.hierarchy == {"y": ["x"]}
    assert longer.static_covariates["size"].tolist() == [1]


def test_the_same_names_in_another_order_keep_their_values(patched):
    longer = part(DAYS[2:], [1, 2], ["a", "b"]).prepend(part(DAYS[:2], [2, 1], ["b", "a"]))
    assert list(longer.components) == ["a", "b"] and longer.values().tolist() == [[1, 2]] * 4


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_a_text_that_loses_nothing_is_as_before(dtype):
    series = part(DAYS[:2], [0.1, 1e-5, np.nan, 1e17], ["m/s", "é", "c", "d"], 0.3).astype(dtype)
    before = series.to_json()
    with compatshim.applied(strict=True):
        assert series.to_json() == before


def test_every_digit_comes_back(patched):
    series = part(DAYS, [1 / 3, 1e-3 / 7, 5e-324, np.nan, 3e-12, 0.3])
    text = series.to_json()
    assert np.array_equal(TimeSeries.from_json(json_str=text).values(), series.values(), equal_nan=True)
    backwards = json.dumps({"columns": ["a"], "index": [2, 1, 0], "data": [[3e-17 / 7], [2e-17 / 7], [1e-3 / 7]]})
    assert TimeSeries.from_json(backwards).values().ravel().tolist() == [1e-3 / 7, 2e-17 / 7, 3e-17 / 7]
