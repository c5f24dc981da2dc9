"""Patches: darts.coverage_missing_values darts.detector_missing_values
Needs: darts>=0.32 darts<0.48
"""

from functools import partial

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries
from darts.ad.detectors import QuantileDetector
from darts.metrics import ic, mic
from darts.models import ConformalNaiveModel, LinearRegressionModel, NaiveDrift

import compatshim

INTERVAL = {"q_interval": (0.1, 0.9)}
ACTUAL = TimeSeries.from_values(np.array([1, 1, np.nan, 1, 9]))
FORECASTS = [
    TimeSeries.from_times_and_values(pd.RangeIndex(step, step + 1), np.linspace(0, 2, 11)[None, None])
    for step in range(5)
]


def backtest(model=None, actual=ACTUAL, forecasts=FORECASTS, **options):
    return (model or NaiveDrift()).backtest(actual, historical_forecasts=forecasts, last_points_only=False, **options)


def own_coverage(actual, forecast):
    return mic(actual, forecast, **INTERVAL)


@pytest.mark.parametrize(
    "options",
    [
        {"metric": mic, "metric_kwargs": INTERVAL},
        {"metric": partial(mic, **INTERVAL)},
        {"metric": own_coverage},
    ],
)
def test_a_forecast_without_a_known_value_is_left_out(patched, options):
    assert backtest(**options) == 0.75


def test_intervals_that_hold_every_known_value_cover_fully(patched):
    assert backtest(actual=ACTUAL[:4], forecasts=FORECASTS[:4], metric=mic, metric_kwargs=INTERVAL) == 1


def test_it_is_left_out_step_by_step(patched):
    assert backtest(metric=ic, metric_kwargs=INTERVAL) == 0.75


def test_so_it_is_for_a_conformal_model(patched):
    model = LinearRegressionModel(lags=1).fit(TimeSeries.from_values(np.arange(9.0)))
    assert backtest(ConformalNaiveModel(model, [0.1, 0.5, 0.9]), metric=mic, metric_kwargs=INTERVAL) == 0.75


def test_so_it_is_for_each_series_and_interval(patched):
    intervals = {"q_interval": [(0.1, 0.9), (0.7, 0.9)]}
    scores = backtest(None, [ACTUAL, ACTUAL], [FORECASTS, FORECASTS[:4]], metric=mic, metric_kwargs=intervals)
    assert np.array(scores).tolist() == [[0.75, 0], [1, 0]]


def test_so_it_is_in_a_grid_search(patched):
    class Spread(NaiveDrift):
        def __init__(self, width):
            super().__init__()
            self.width = width

        def predict(self, n, *args, **kwargs):
            return self._build_forecast_series(np.linspace(-self.width, self.width, 11)[None, None])

    series = TimeSeries.from_values(np.array([1, 1, 1, 1, 1, np.nan, 1, 9]))
    _, best, score = Spread.gridsearch(
        {"width": [20, 2]}, series, forecast_horizon=1, start=3, metric=lambda *pair: own_coverage(*pair)
    )
    assert (best, score) == ({"width": 2}, 0.75)


def test_other_reductions_and_metrics(patched):
    assert backtest(metric=own_coverage, reduction=np.median) == 1
    assert np.array_equal(backtest(metric=own_coverage, reduction=None), [1, 1, np.nan, 1, 0], equal_nan=True)
    assert np.isnan(backtest(metric=lambda *_: [1, np.nan, 1, 1, 1], reduction=np.mean))
    with pytest.raises(ValueError, match=r"np\.nanmean.*darts\.coverage_missing_values$"):
        backtest(metric=own_coverage, reduction=partial(np.average, weights=np.arange(5)))


def test_a_detector_without_a_threshold_is_refused_only_where_it_needs_one():
    detector = partial(QuantileDetector, high_quantile=0.5)
    scores = TimeSeries.from_values(np.array([[1, np.nan], [2, np.nan], [3, np.nan]]), columns=["a", "b"])
    fitted_unpatched = detector().fit(ACTUAL)
    with compatshim.applied(strict=True):
        fitted = detector().fit(scores)
        assert fitted.detect(scores + 10).values().tolist() == [[1, 0]] * 3
        with pytest.raises(ValueError, match=r"\['b'\] is NaN.*darts\.detector_missing_values$"):
            fitted.detect(scores.with_values(np.ones((3, 2, 1))))
        with pytest.raises(ValueError, match="Fit it again"):
            fitted_unpatched.detect(ACTUAL)
