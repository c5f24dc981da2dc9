"""Backtest a model of daily changes, on the fast path and on the plain one."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.dataprocessing.transformers import Diff
from darts.models import LinearRegressionModel

series = TimeSeries.from_values(np.random.default_rng(0).normal(size=30).cumsum())
diff = Diff()
model = LinearRegressionModel(lags=2).fit(diff.fit_transform(series))
options = {"start": 25, "retrain": False, "data_transformers": {"series": diff}}
if hasattr(diff, "_uses_insample"):  # before, a backtest can't invert differences
    fast, plain = (model.historical_forecasts(series, enable_optimization=each, **options) for each in (True, False))
    require(np.allclose(fast.values(), plain.values()), f"the fast backtest gives {fast.values().ravel()}")
