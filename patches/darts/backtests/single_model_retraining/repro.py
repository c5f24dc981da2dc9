"""Backtest with retraining, and train the same model by hand at each step."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel

noise = TimeSeries.from_values(np.random.RandomState(0).rand(12))
model = LinearRegressionModel(lags=2, output_chunk_length=3, multi_models=False)
forecasts = model.historical_forecasts(noise).values().ravel()
# Two training samples take six points.
by_hand = [model.untrained_model().fit(noise[:end]).predict(1).first_value() for end in range(6, 12)]
require(len(forecasts) == 6 and np.allclose(forecasts, by_hand), f"the backtest gives {forecasts}, not {by_hand}")
