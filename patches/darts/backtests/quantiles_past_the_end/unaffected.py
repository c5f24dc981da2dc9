"""Scores samples past the end of the series, and predicted quantiles within it.

Needs: darts>=0.31,<0.44.1
"""

import numpy as np
from darts import TimeSeries
from darts.metrics import mae
from darts.models import LinearRegressionModel
from observed import report

series = TimeSeries.from_values(np.random.RandomState(0).rand(12))
model = LinearRegressionModel(1, likelihood="quantile", quantiles=[0.1, 0.5, 0.9], random_state=0).fit(series)
options = {"start": 11, "retrain": False, "metric": mae, "metric_kwargs": {"q": 0.5}, "reduction": None}
report(model.backtest(series, overlap_end=True, num_samples=3, **options))
report(model.backtest(series, predict_likelihood_parameters=True, **options))
