"""Make, fill and resample series with the frequencies that the tutorials use."""

from compatshim.kit.repro import require
import pandas as pd
from darts import TimeSeries
from darts.utils.timeseries_generation import linear_timeseries

months = linear_timeseries(start=pd.Timestamp("2020-01-31"), length=2, freq="M")
require(months.end_time() == pd.Timestamp("2020-02-29"), "the month does not end on its last day")
readings = pd.DataFrame(
    {"y": [0.0, 1.0, 4.0]}, pd.to_datetime(["2020-01-01 00:00", "2020-01-01 01:00", "2020-01-01 04:00"])
)
hours = TimeSeries.from_dataframe(readings, fill_missing_dates=True, freq="H")
require((len(hours), len(hours.resample("2H"))) == (5, 3), "the hours are miscounted")
