"""Sample the past of two lines that are 1000 apart, and that the model fits exactly."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel

lines = TimeSeries.from_values(np.arange(20.0)[:, None] + [0, 1000])
model = LinearRegressionModel(
    lags=1, output_chunk_length=2, likelihood="quantile", quantiles=[0.1, 0.5, 0.9], alpha=0
).fit(lines)
options = {"retrain": False, "forecast_horizon": 2, "num_samples": 3, "start": 15}
last_points = model.historical_forecasts(lines, **options)
for forecast in [last_points, *model.historical_forecasts(lines, last_points_only=False, **options)]:
    truth = lines.all_values()[forecast.time_index]
    require(np.allclose(forecast.all_values(), truth, atol=0.01), "the samples belong to other outputs")
