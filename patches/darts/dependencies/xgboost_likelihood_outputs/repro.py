"""Fit the medians of two constant components."""

from compatshim.kit.repro import require, skip
from importlib.util import find_spec
import numpy as np
from darts import TimeSeries

if find_spec("xgboost") is None:
    skip("needs xgboost")
from darts.models import XGBModel

levels = TimeSeries.from_values(np.tile([1.0, 50.0], (12, 1)))
model = XGBModel(lags=1, likelihood="quantile", quantiles=[0.5], n_estimators=2, n_jobs=1).fit(levels)
require(np.allclose(model.predict(1).values(), [[1, 50]], atol=0.01), "the forecasts are not the levels")
