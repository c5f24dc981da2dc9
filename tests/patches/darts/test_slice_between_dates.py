"""Patches: darts.slice_between_dates
Needs: darts>=0.36
"""

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries
from darts.models import LinearRegressionModel

pytestmark = pytest.mark.usefixtures("patched")
NOISE = np.random.RandomState(0).rand(60)
WEATHER = TimeSeries.from_times_and_values(pd.date_range("2021-01-01 06:00", periods=60), NOISE)


@pytest.mark.parametrize("last_points_only", [True, False])
@pytest.mark.parametrize(("kind", "lags"), [("past", [-2, -1]), ("future", [-2, -1]), ("future", [-1, 0, 1])])
def test_a_backtest_reads_covariates_of_another_hour_as_training_does(kind, lags, last_points_only):
    """The sales equal the weather at the last lag, so the right forecasts have no error.

    predict can't be the reference: it raises IndexError on such covariates, with or without the patch.
    """
    first = 4 + lags[-1]  # training pairs 6 January 00:00 with row 4, which is 5 January 06:00
    sales = TimeSeries.from_times_and_values(pd.date_range("2021-01-06", periods=40), NOISE[first : first + 40])
    given = {f"{kind}_covariates": WEATHER}
    model = LinearRegressionModel(1, **{f"lags_{kind}_covariates": lags}).fit(sales, **given)
    found = model.historical_forecasts(sales, start=30, retrain=False, last_points_only=last_points_only, **given)
    for number, row in enumerate(range(30, 39)):
        assert found[number].start_time() == sales.time_index[row]
        assert found[number].values() == pytest.approx(sales[row].values())
    assert WEATHER[sales.start_time() :].start_time() == pd.Timestamp("2021-01-06 06:00")


@pytest.mark.filterwarnings("ignore:Converting to Period")
def test_a_bound_with_a_zone_is_read_by_its_own_clock():
    months = TimeSeries.from_times_and_values(pd.date_range("2021", periods=6, freq="MS"), np.arange(6.0))
    assert months[pd.Timestamp("2021-02-15", tz="UTC") :].start_time() == pd.Timestamp("2021-03-01")
