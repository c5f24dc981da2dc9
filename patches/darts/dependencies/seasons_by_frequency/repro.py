"""Continue a daily cycle of hourly values with BATS."""

from compatshim.kit.repro import require, skip
import numpy as np
import pandas as pd
from darts import TimeSeries, models

if "BATS" not in vars(models):
    skip("this darts has no BATS")

values = np.where(np.arange(72) % 24 == 1, 9.0, 1.0) + np.random.RandomState(0).rand(72) / 100
hours = TimeSeries.from_times_and_values(pd.date_range("2020-01-01", periods=72, freq=pd.offsets.Hour()), values)
plain = {"use_box_cox": False, "use_trend": False, "use_damped_trend": False, "use_arma_errors": False}
forecast = models.BATS(n_jobs=1, **plain).fit(hours).predict(2).values()[:, 0]
require(np.allclose(forecast, [1, 9], atol=0.5), f"the daily peak is missing: {forecast}")
