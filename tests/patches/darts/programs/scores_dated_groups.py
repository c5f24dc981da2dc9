"""Groups a table by dates and by nanoseconds, pads a series, and backtests it with metrics that give one number.

Patches: darts.group_times_of_1970 darts.prepend_time_name darts.backtest_metric_axes
Needs: darts>=0.29 darts<0.31
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.metrics import ae, mae, mse
from darts.models import NaiveMean
from observed import report

days = pd.date_range("2024-01-01", periods=8)
table = pd.DataFrame({"shop": 1, "time": days, "sales": np.arange(8.0)})
for frame in (table.assign(time=days.asi8), table):
    (sales,) = TimeSeries.from_group_dataframe(frame, "shop", "time")
    report(sales)
longer = sales.prepend_values(np.zeros(2))
report(longer, longer.time_dim, longer.static_covariates)
for metric in (ae, [mae], [mae, mse]):
    for reduction in (None, np.mean):
        report(NaiveMean().backtest([sales, longer], forecast_horizon=2, metric=metric, reduction=reduction))
