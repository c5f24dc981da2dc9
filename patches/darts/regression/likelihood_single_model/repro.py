"""Predict two steps of quantiles for two series of two lines each, which the model fits exactly."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel

lines = TimeSeries.from_values(np.arange(12.0)[:, None] + [0, 100])
quantiles = {"likelihood": "quantile", "quantiles": [0.1, 0.5, 0.9], "alpha": 0}
model = LinearRegressionModel(lags=1, output_chunk_length=2, multi_models=False, **quantiles).fit(lines)
forecasts = model.predict(2, [lines[:5], lines[:10]], predict_likelihood_parameters=True)
for start, forecast in zip((5, 10), forecasts):
    truth = lines.values()[start : start + 2].repeat(3, axis=1)
    require(np.allclose(forecast.values(), truth, atol=0.01), "the quantiles are not on the lines")
