"""Forecast two steps of a line at once, with an estimator that has one output."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries, models
from sklearn.linear_model import BayesianRidge

kind = getattr(models, "SKLearnModel", None) or models.RegressionModel
model = kind(lags=1, output_chunk_length=2, model=BayesianRidge())
forecast = model.fit(TimeSeries.from_values(np.arange(20.0))).predict(2)
require(np.allclose(forecast.values()[:, 0], [20, 21], atol=1e-3), "the line does not go on")
