"""Backtests a model of daily changes, and keeps each forecast whole.

Needs: darts>=0.44
"""

import numpy as np
from darts import TimeSeries
from darts.dataprocessing.transformers import Diff
from darts.models import LinearRegressionModel
from observed import report

series = TimeSeries.from_values(np.random.default_rng(0).normal(size=30).cumsum())
diff = Diff()
model = LinearRegressionModel(lags=2).fit(diff.fit_transform(series))
options = {"start": 25, "retrain": False, "data_transformers": {"series": diff}}
report(model.historical_forecasts(series, last_points_only=False, **options))
