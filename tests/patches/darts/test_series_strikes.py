"""Each of these patches strikes exactly when darts alone crashes or gives another result.

Patches: darts.longest_slice darts.subseries_integer_index darts.slice_n_points darts.short_index_list
Patches: darts.prepend_takes_other_names
Needs: darts>=0.27.2 darts<0.46
"""

import itertools
from functools import partial

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.utils import missing_values

import compatshim

DAYS = pd.date_range("2024-01-04", periods=6)
INDEXES = [pd.RangeIndex(6), pd.RangeIndex(1, 7), pd.RangeIndex(0, 12, 2), pd.bdate_range("2024-01-04", periods=6)]
HOLES = [[2], [1, 5], [0, 2, 5], [1, 3], [1, 3, 5], [2, 3], [0]]


def counting(times, holes=(), **options):
    values = np.arange(float(len(times)))
    values[list(holes)] = np.nan
    return TimeSeries.from_times_and_values(times, values, **options)


def described(result):
    if isinstance(result, list):
        return [described(each) for each in result]
    attributes = result.freq, list(result.components), result.static_covariates, getattr(result, "metadata", None)
    return repr((list(result.time_index), result.values().tolist(), *attributes))


def outcome(call):
    try:
        return described(call())
    except (IndexError, KeyError, ValueError) as error:
        return type(error)


def check(patch_id, calls):
    def count():
        return sum(each.count for each in compatshim.strikes() if each.id == patch_id)

    unpatched = [outcome(call) for call in calls]
    with compatshim.applied(strict=True, only=[patch_id]):
        for call, expected in zip(calls, unpatched):
            before = count()
            differs = outcome(call) != expected
            assert count() - before == differs, (call, expected)


def method(series, name, *args):
    """Looks the method up only when it is called, so that it finds the patch."""
    return partial(lambda *given: getattr(series, name)(*given[1:]), series.time_index, *args)


def test_longest_slice():
    cases = itertools.product(INDEXES, HOLES, [0, 1])
    check("darts.longest_slice", [method(counting(*each), "longest_contiguous_slice", gap) for *each, gap in cases])


def test_subseries():
    def extract(times, holes, gap):
        return missing_values.extract_subseries(counting(times, holes), gap)

    check(
        "darts.subseries_integer_index",
        [partial(extract, *each) for each in itertools.product(INDEXES[:3], HOLES, [1, 2])],
    )


def test_slice_n_points():
    cases = itertools.product(INDEXES, ["slice_n_points_after", "slice_n_points_before"], [2, 3, 99], [1, 4])
    check("darts.slice_n_points", [method(counting(times), *rest) for times, *rest in cases])


def test_short_lists():
    keys = [[1], [-1], [1, 2], [1, 3], [-3, -1], [3, 1], [5, 6], [0, 2, 4]]
    check("darts.short_index_list", [method(counting(DAYS), "__getitem__", key) for key in keys])


def test_prepend():
    kinds = [{}, {"columns": ["a"]}, {"static_covariates": pd.Series({"size": 1.0})}]
    if hasattr(TimeSeries, "metadata"):
        kinds += [{"metadata": {"codes": np.arange(3), "shop": shop}} for shop in "aab"]
    pairs = itertools.product(kinds, repeat=2)
    calls = [method(counting(DAYS[3:], **own), "prepend", counting(DAYS[:3], **other)) for own, other in pairs]
    check("darts.prepend_takes_other_names", calls)
