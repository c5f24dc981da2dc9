"""Samples one whole chunk with a seed.

Needs: darts>=0.36
"""

import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel
from observed import report

series = TimeSeries.from_values(np.random.default_rng(0).normal(size=100))
model = LinearRegressionModel(lags=1, likelihood="quantile", quantiles=[0.1, 0.5, 0.9], output_chunk_length=2).fit(
    series
)
report(model.predict(2, num_samples=5, random_state=1))
