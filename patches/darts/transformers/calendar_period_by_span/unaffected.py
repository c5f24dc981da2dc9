"""Encodes two common years, and one leap year alone.

Needs: darts>=0.28
"""

import pandas as pd
from darts.utils.timeseries_generation import datetime_attribute_timeseries
from observed import report

for days in (pd.date_range("2018-01-01", "2019-12-29"), pd.date_range("2024-01-01", "2024-12-29")):
    report([datetime_attribute_timeseries(days, each, cyclic=True) for each in ("dayofyear", "week")])
