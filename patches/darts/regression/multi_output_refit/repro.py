"""Fit a model on two rising lines, and then on two falling ones."""

from compatshim.kit.repro import require
import inspect
import numpy as np
from darts import TimeSeries, models
from sklearn.linear_model import BayesianRidge

kind = getattr(models, "SKLearnModel", None) or models.RegressionModel
model = kind(lags=1, model=BayesianRidge())
# With weights, darts wraps the estimator whatever scikit-learn says of it.
weights = {"sample_weight": "linear"} if "sample_weight" in inspect.signature(model.fit).parameters else {}
rising = TimeSeries.from_values(np.arange(20.0)[:, None] + [0, 100])
forecast = model.fit(rising, **weights).fit(rising * -1, **weights).predict(1)
require(np.allclose(forecast.values(), [[-20, -120]], atol=0.01), "the falling lines do not go on")
