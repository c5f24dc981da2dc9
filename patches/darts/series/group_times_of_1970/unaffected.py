"""Splits a table whose integer times are real dates, in nanoseconds.

Needs: darts>=0.28 darts<0.31
"""

import pandas as pd
from darts import TimeSeries
from observed import report

for start in ("1970-01-01", "2024-01-01"):
    table = pd.DataFrame({"shop": 1, "day": pd.date_range(start, periods=3).asi8, "sales": [3.0, 2, 1]})
    report(TimeSeries.from_group_dataframe(table, "shop", "day"))
    report(TimeSeries.from_group_dataframe(table, "shop", "day", freq="D"))
