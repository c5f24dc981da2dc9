"""Prepends a series with the same name and static covariates, and prepends to one that has neither."""

import numpy as np
import pandas as pd
from darts import TimeSeries
from observed import report

days, size = pd.date_range("2020", periods=5), pd.Series({"size": 7.0})
past = TimeSeries.from_times_and_values(days[:2], np.zeros(2), columns=["sales"], static_covariates=size)
sales = TimeSeries.from_times_and_values(days[2:], np.ones(3, np.float32), columns=["sales"], static_covariates=size)
for longer in (sales.prepend(past), TimeSeries.from_times_and_values(days[2:], np.ones(3)).prepend(past)):
    report(longer, list(longer.components), longer.static_covariates)
