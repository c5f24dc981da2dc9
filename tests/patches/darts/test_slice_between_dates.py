"""Patches: darts.slice_between_dates
Needs: darts>=0.36
"""

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries
from darts.models import LinearRegressionModel

pytestmark = pytest.mark.usefixtures("patched")


@pytest.mark.parametrize("last_points_only", [True, False])
@pytest.mark.parametrize("kind", ["past", "future"])
def test_a_backtest_reads_covariates_of_another_hour_as_predict_does(kind, last_points_only):
    random = np.random.RandomState(0)
    weather = TimeSeries.from_times_and_values(pd.date_range("2021-01-01 06:00", periods=40), random.rand(40))
    sales = TimeSeries.from_times_and_values(pd.date_range("2021-01-06", periods=24), random.rand(24))
    given = {f"{kind}_covariates": weather}
    model = LinearRegressionModel(1, **{f"lags_{kind}_covariates": [-2, -1]}).fit(sales, **given)
    found = model.historical_forecasts(sales, start=20, retrain=False, last_points_only=last_points_only, **given)
    for number, end in enumerate(range(20, 23)):
        assert found[number].start_time() == sales.time_index[end]
        assert found[number].values() == pytest.approx(model.predict(1, sales[:end], **given).values())
    assert weather[sales.start_time() :].start_time() == pd.Timestamp("2021-01-06 06:00")


@pytest.mark.filterwarnings("ignore:Converting to Period")
def test_a_bound_with_a_zone_is_read_by_its_own_clock():
    months = TimeSeries.from_times_and_values(pd.date_range("2021", periods=6, freq="MS"), np.arange(6.0))
    assert months[pd.Timestamp("2021-02-15", tz="UTC") :].start_time() == pd.Timestamp("2021-03-01")
