"""Patches: darts.backtest_overrun darts.backtest_component_lags
Needs: darts>=0.27 darts<0.40
"""

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries
from darts.models import LinearRegressionModel


@pytest.mark.parametrize("times", [pd.RangeIndex(5, 65, 3), pd.date_range("2024", periods=20, freq="MS")])
@pytest.mark.parametrize("unused", [[-1], [-5]])
def test_default_lags_that_no_component_takes_move_no_forecast(patched, times, unused):
    series = TimeSeries.from_times_and_values(times, np.random.RandomState(0).rand(20), columns=["sales"])
    model = LinearRegressionModel({"sales": [-3], "default_lags": unused}).fit(series)
    found = model.historical_forecasts(series, start=17, start_format="position", retrain=False)
    assert list(found.time_index) == list(times[17:])
    expected = [model.predict(1, series[:end]).values().item() for end in range(17, 20)]
    assert found.values().ravel() == pytest.approx(expected)
