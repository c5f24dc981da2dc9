"""Patches: darts.daily_steps darts.tft_float16
Needs: torch>=2.6
"""

import numpy as np
import pandas as pd
import pytest
import torch
from darts import TimeSeries
from darts.metrics import mae
from darts.models import LinearRegressionModel, NaiveSeasonal, NLinearModel, TFTModel

from compatshim.kit.repro import QUIET, float16_on_cpu
from compatshim.patches.darts._toy import waves

pytestmark = pytest.mark.usefixtures("patched")

calendar_days = not isinstance(pd.offsets.Day(), pd.offsets.Tick)


@pytest.mark.parametrize("zone", [None, "UTC", *(["Europe/Zurich", "America/New_York"] if calendar_days else [])])
@pytest.mark.parametrize("freq", ["D", "3D"])
@pytest.mark.parametrize("start", ["2021-03-01", "2021-10-20 12:30"])
def test_steps_between_days(start, freq, zone):
    from darts.utils import n_steps_between

    days = pd.date_range(start, periods=40, freq=freq, tz=zone)
    assert [n_steps_between(day, days[0], days.freq) for day in days] == list(range(40))
    assert [n_steps_between(end=days[0], start=day, freq=freq) for day in days] == list(range(0, -40, -1))
    if zone:
        assert n_steps_between(days[-1].tz_convert("Asia/Tokyo"), days[0], freq) == 39


@pytest.mark.parametrize("freq", ["D", "2D"])
def test_daily_results_equal_hourly_ones(freq):
    def outcomes(freq):
        series = TimeSeries.from_times_and_values(pd.date_range("2020-01-01", periods=60, freq=freq), np.sin(range(60)))
        model = LinearRegressionModel(lags=3, lags_past_covariates=2, lags_future_covariates=[0], output_chunk_length=2)
        covariates = {"past_covariates": series, "future_covariates": series**2}
        model.fit(series[5:50], **covariates)
        network = NLinearModel(4, 2, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET))
        return [
            model.predict(3).values().sum(),
            model.backtest(series[5:50], start=0.8, retrain=False, **covariates),
            model.residuals(series[5:50], start=0.8, retrain=False, **covariates).values().sum(),
            network.fit(series[5:50], past_covariates=series).predict(3).values().sum(),
            NaiveSeasonal().backtest(series, start=0.8, metric=mae),
            len(series[:40].slice_intersect(series[10:])),
        ]

    assert outcomes(freq) == pytest.approx(outcomes("h"))


def test_float16_forecasts_are_close():
    series = waves(1)[0]
    model = TFTModel(
        6,
        2,
        hidden_size=4,
        add_relative_index=True,
        n_epochs=1,
        loss_fn=torch.nn.MSELoss(),
        likelihood=None,
        pl_trainer_kwargs=dict(QUIET),
    )
    expected = model.fit(series).predict(2).values()
    with float16_on_cpu():
        assert model.predict(2).values() == pytest.approx(expected, abs=0.02)
