"""Uses the new spellings.

Needs: pandas>=2.2
Also on: old-on-numpy2
"""

import pandas as pd
from darts import TimeSeries
from darts.utils.timeseries_generation import linear_timeseries
from observed import report

report(linear_timeseries(start=pd.Timestamp("2020-01-31"), length=2, freq="ME"))
times = pd.to_datetime(["2020-01-01 00:00", "2020-01-01 01:00", "2020-01-01 04:00"])
hours = TimeSeries.from_dataframe(pd.DataFrame({"y": [0.0, 1.0, 4.0]}, times), fill_missing_dates=True, freq="h")
report(hours, hours.resample("2h"))
