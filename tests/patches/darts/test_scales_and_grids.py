"""Scaled scores, intersections and filled gaps, against their definitions.

Patches: darts.scaled_metrics_small_units darts.intersect_offset_grids darts.fill_flattens_samples
Needs: darts>=0.31
"""

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries, metrics
from darts.dataprocessing.transformers import MissingValuesFiller

pytestmark = pytest.mark.usefixtures("patched")
NOISE = np.random.default_rng(1).normal(size=(30, 2, 3))


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize(("name", "power", "root"), [("mase", 1, 1), ("msse", 2, 1), ("rmsse", 2, 0.5)])
def test_a_scaled_score_equals_its_formula_in_any_units(name, power, root, dtype):
    values = NOISE.cumsum(axis=0)
    history, actual, forecast = values[:20, :, :1], values[20:, :, :1], values[20:] + 1
    errors = np.abs(actual[..., 0] - np.median(forecast, axis=2)) ** power
    expected = (errors.mean(axis=0) / (np.abs(history[2:] - history[:-2]) ** power).mean(axis=0)[:, 0]) ** root
    series = [
        TimeSeries.from_times_and_values(pd.RangeIndex(start, start + len(each)), (each * [[1e-10], [1]]).astype(dtype))
        for start, each in [(20, actual), (20, forecast), (0, history)]
    ]
    np.testing.assert_allclose(getattr(metrics, name)(*series, m=2, component_reduction=None), expected, rtol=1e-4)
    np.testing.assert_allclose(getattr(metrics, name)(*series, 2), expected.mean(), rtol=1e-4)


@pytest.mark.parametrize(
    "times", [pd.RangeIndex(5, 25), *(pd.date_range("2020", periods=20, freq=each) for each in ("MS", "B", "30min"))]
)
def test_an_intersection_has_the_common_times(times):
    whole = TimeSeries.from_times_and_values(times, np.arange(20.0))
    one = whole[6:14:2]
    for start in 0, 1, 4, 5, 7, 10, 13:
        other = whole[start : start + 7 : 2]
        for left, right in (one, other), (other, one):
            common = left.time_index.intersection(right.time_index)
            assert (
                list(left.slice_intersect_times(right)) == list(left.slice_intersect(right).time_index) == list(common)
            )
            assert left.slice_intersect_values(right).ravel().tolist() == times.get_indexer(common).tolist()
    with pytest.raises(ValueError, match="no time in common"):
        metrics.mae(one, whole[7:15:2])


@pytest.mark.parametrize(("fill", "options"), [("auto", {}), (0.0, {}), ("auto", {"limit": 1}), ("auto", {"axis": 1})])
def test_each_sample_is_filled_as_it_would_be_alone(fill, options):
    values = np.where(NOISE[:8] > 0.6, np.nan, NOISE[:8]).astype("float32")
    series = TimeSeries.from_values(values, columns=["a", "b"], static_covariates=pd.DataFrame({"size": [1.0, 2.0]}))
    filled = MissingValuesFiller(fill).transform(series, **options)
    alone = [MissingValuesFiller(fill).transform(series.with_values(values[..., [n]]), **options) for n in range(3)]
    np.testing.assert_array_equal(filled.all_values(), np.concatenate([each.all_values() for each in alone], axis=2))
    assert filled.static_covariates.equals(series.static_covariates) and filled.dtype == np.float32
