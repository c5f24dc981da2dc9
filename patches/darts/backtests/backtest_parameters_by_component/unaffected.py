"""Backtests one parameter for each component, and the plain forecasts of a hierarchy.

Needs: darts>=0.25
Strikes: darts.backtest_renames_static
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import LinearRegressionModel
from observed import report

series = TimeSeries.from_values(np.arange(40.0).reshape(20, 2) % 7, static_covariates=pd.DataFrame({"size": [1.0, 2]}))
model = LinearRegressionModel(lags=2, likelihood="poisson").fit(series)
rates = model.historical_forecasts(series.copy(), start=17, retrain=False, predict_likelihood_parameters=True)
report(rates, rates.static_covariates)
model = LinearRegressionModel(lags=2).fit(series)
report(model.historical_forecasts(series.with_hierarchy({"1": ["0"]}), start=17, retrain=False))
