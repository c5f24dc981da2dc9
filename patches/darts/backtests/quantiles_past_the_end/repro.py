"""Backtest two forecasts of quantiles, of which the second lies past the end."""

from compatshim.kit.repro import require
import inspect

import numpy as np
from darts import TimeSeries
from darts.metrics import mae
from darts.models import LinearRegressionModel

if "q" not in inspect.signature(mae).parameters:
    raise SystemExit  # a release without the argument has no bug
series = TimeSeries.from_values(np.random.RandomState(0).rand(12))
model = LinearRegressionModel(lags=1, likelihood="quantile", quantiles=[0.1, 0.5, 0.9]).fit(series)
options = {"start": 11, "retrain": False, "overlap_end": True, "predict_likelihood_parameters": True}
scores = model.backtest(series, metric=mae, metric_kwargs={"q": 0.5}, reduction=None, **options)
error = mae(series, model.predict(1, series[:11]))
require(np.allclose(np.ravel(scores), [error, np.nan], equal_nan=True), f"the scores are {scores}")
