"""Backtests regression models: with retraining, and with multi_models=False and both kinds of covariate.

Patches: darts.single_model_retraining darts.single_model_integer_index
Needs: pandas<3.1
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import LinearRegressionModel
from observed import report

values = np.random.RandomState(0).rand(16)
dated = TimeSeries.from_times_and_values(pd.date_range("2020", periods=16), values)
report(LinearRegressionModel(2, output_chunk_length=3).historical_forecasts(dated, stride=4))
report(LinearRegressionModel(2, multi_models=False).historical_forecasts(dated, stride=4))
for series in dated, TimeSeries.from_values(values):
    model = LinearRegressionModel(2, {"0": 1}, [0], 3, multi_models=False).fit(series, series**2, series**3)
    report(model.historical_forecasts(series, series**2, series**3, forecast_horizon=3, retrain=False))
