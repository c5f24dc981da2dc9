"""Predict a 95% interval, read the quantiles back from the names, and have a metric find one."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries, metrics
from darts.models import LinearRegressionModel

quantiles = [0.025, 0.5, 0.975]
series = TimeSeries.from_values(np.random.RandomState(0).rand(20), columns=["y"])
model = LinearRegressionModel(lags=1, likelihood="quantile", quantiles=quantiles).fit(series[:-1])
forecast = model.predict(1, predict_likelihood_parameters=True)
names = list(forecast.components)
require([float(name.removeprefix("y_q")) for name in names] == quantiles, f"the quantiles are named {names}")

if hasattr(metrics, "miw"):
    low, _, high = forecast.values()[0]
    width = metrics.miw(series, forecast, q_interval=(0.025, 0.975))
    require(np.isclose(width, high - low), f"the interval is {width} wide")
