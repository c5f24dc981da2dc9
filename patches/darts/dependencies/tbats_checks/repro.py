"""Continue a seasonal series with BATS."""

from compatshim.kit.repro import require, skip
import numpy as np
from darts import TimeSeries, models

if "BATS" not in vars(models):
    skip("this darts has no BATS")

plain = {"use_box_cox": False, "use_trend": False, "use_damped_trend": False, "use_arma_errors": False}
values = np.tile([1.0, 5.0], 10) + np.random.RandomState(0).rand(20) / 100
forecast = models.BATS(seasonal_periods=[2], n_jobs=1, **plain).fit(TimeSeries.from_values(values)).predict(2)
require(np.allclose(forecast.values()[:, 0], [1, 5], atol=0.1), "the season does not go on")
