"""Predict the Gaussian parameters of two noisy levels. Each mean must be near its own level."""

from compatshim.kit.repro import require, skip
from importlib.util import find_spec
import numpy as np
from darts import TimeSeries

if find_spec("catboost") is None:
    skip("needs catboost")
from darts.models import CatBoostModel

levels = TimeSeries.from_values(
    np.random.RandomState(0).uniform([100, 200], [101, 201], (20, 2)), columns=["low", "high"]
)
model = CatBoostModel(lags=1, likelihood="gaussian", iterations=2, thread_count=1).fit(levels)
parameters = model.predict(1, predict_likelihood_parameters=True)
means = parameters[["low_mu", "high_mu"]].values()
require(np.allclose(means, [[100.5, 200.5]], atol=0.5), f"the means are {means}")
