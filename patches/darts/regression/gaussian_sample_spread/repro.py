"""Fit noise whose standard deviation is about 10, and sample from the model."""

from compatshim.kit.repro import require, skip
from importlib.util import find_spec
import numpy as np
from darts import TimeSeries

if find_spec("catboost") is None:
    skip("needs catboost")
from darts.models import CatBoostModel

noise = TimeSeries.from_values(np.random.RandomState(0).normal(0, 10, 300))
model = CatBoostModel(lags=1, likelihood="gaussian", iterations=2, random_state=0, allow_writing_files=False)
spread = model.fit(noise).predict(1, num_samples=500).all_values().std()
require(8 < spread < 12, f"the samples have a spread of {spread:.0f}")
