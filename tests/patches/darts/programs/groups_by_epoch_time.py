"""Splits a table whose times are nanoseconds since 1970 or its index, and pads a subclass' series.

Patches: darts.group_integer_times darts.append_no_values
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from observed import report


class Sales(TimeSeries):
    pass


days = pd.date_range("2020", periods=4).to_numpy("datetime64[ns]").astype("int64")
table = pd.DataFrame({"shop": [1] * 4 + [2] * 4, "time": [*days, *days], "week": [3, 4, 5, 6] * 2, "0": np.arange(8.0)})
by_day = Sales.from_group_dataframe(table, "shop", "time", "0")
by_week = Sales.from_group_dataframe(df=table.set_index(table.week.rename("time")), group_cols="shop", value_cols="0")
for series in (*by_day, *by_week):
    longer = series.prepend_values(values=np.ones(2)).append_values(np.zeros(1))
    report(type(longer).__name__, longer, longer.time_dim, longer.static_covariates)
report(list(table), table.index)
