"""Sample two steps of white noise with a seed."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
import inspect

from darts.models import LinearRegressionModel

series = TimeSeries.from_values(np.random.default_rng(0).normal(size=100))
model = LinearRegressionModel(lags=1, likelihood="quantile", quantiles=[0.1, 0.5, 0.9]).fit(series)
seed = {"random_state": 1} if "random_state" in inspect.signature(model.predict).parameters else {}
correlation = np.corrcoef(model.predict(2, num_samples=500, **seed).all_values()[:, 0])[0, 1]
require(abs(correlation) < 0.5, f"two steps of white noise correlate by {correlation}")
