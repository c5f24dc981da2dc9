"""Sample a random walk, and compare the spread at each step with statsmodels' own."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.models import ARIMA

model = ARIMA(p=1, d=1, q=0).fit(TimeSeries.from_values(np.random.default_rng(0).normal(size=100).cumsum()))
got, want = model.predict(3, num_samples=300).all_values()[:, 0].std(axis=1), model.model.get_forecast(3).se_mean
require(np.allclose(got, want, rtol=0.3), f"the spreads are {got}, and should be {want}")
