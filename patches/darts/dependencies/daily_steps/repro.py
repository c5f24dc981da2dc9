"""Fit, backtest and score a daily series. The same values by the hour give the right answers."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.metrics import mae
from darts.models import LinearRegressionModel
from darts.utils import utils


def outcomes(freq: str) -> list[float]:
    series = TimeSeries.from_times_and_values(pd.date_range("2020-01-01", periods=40, freq=freq), np.sin(np.arange(40)))
    model = LinearRegressionModel(lags=3, lags_past_covariates=2).fit(series[5:], past_covariates=series)
    past = model.historical_forecasts(series[5:], past_covariates=series, start=0.8, retrain=False)
    return [model.predict(1).values().item(), past.values().sum(), mae(series, series[-5:] + 1)]


require(np.allclose(outcomes("D"), outcomes("60min")), "daily results differ from hourly ones")
if hasattr(utils, "n_steps_between"):  # in 0.28, the calls above don't reach it
    require(
        utils.n_steps_between(pd.Timestamp("2020-01-05"), pd.Timestamp("2020-01-01"), pd.offsets.Day()) == 4, "not 4"
    )
