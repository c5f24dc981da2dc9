"""Predicts quantiles that have two decimals, and scores finer ones that were saved under rounded names.

Needs: darts<0.38
"""

import numpy as np
from darts import TimeSeries, metrics
from darts.models import LinearRegressionModel
from observed import report

series = TimeSeries.from_values(np.random.RandomState(0).rand(20), columns=["y"])
model = LinearRegressionModel(lags=1, likelihood="quantile", quantiles=[0.03, 0.5, 0.97]).fit(series[:-1])
forecast = model.predict(1, predict_likelihood_parameters=True)
report(list(forecast.components), forecast["y_q0.03"], forecast.drop_columns("y_q0.50"))
if hasattr(metrics, "miw"):
    report(metrics.miw(series, forecast, q_interval=[(0.03, 0.5), (0.5, 0.97)]))
    report(metrics.miw(series, forecast, q_interval=(0.025, 0.975)))
