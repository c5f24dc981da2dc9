"""Draws samples twice from one model, and only then numbers of its own.

Needs: darts>=0.36
"""

import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel
from observed import report

np.random.seed(0)
model = LinearRegressionModel(lags=2, likelihood="poisson").fit(TimeSeries.from_values(np.arange(20.0) % 4))
report([model.predict(2, num_samples=5) for _ in range(2)], np.random.rand(2))
