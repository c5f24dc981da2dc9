"""Extends a series by the hour, a step of fixed length.

Also on: old-on-numpy2
"""

import pandas as pd
from darts.utils.timeseries_generation import datetime_attribute_timeseries
from observed import report

hours = pd.date_range("2024-01-01", periods=3, freq=pd.offsets.Hour())
report(datetime_attribute_timeseries(hours, "hour", until="2024-01-01 05:00"))
