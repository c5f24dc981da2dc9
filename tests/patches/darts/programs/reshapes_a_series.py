"""Slices, extends, smooths and resamples a subclass of TimeSeries, and restores names and hierarchy itself.

Patches: darts.slice_frequency darts.prepend_names darts.window_hierarchy darts.resample_backfill
Needs: darts>=0.27 darts<0.28
Strikes: darts.prepend_names darts.prepend_takes_other_names
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from observed import report


class Sales(TimeSeries):
    pass


hierarchy = {"shop": ["total"]}
days = pd.date_range("2024-01-07", periods=40)
sales = Sales.from_times_and_values(
    days, np.arange(80.0).reshape(40, 2), columns=["total", "shop"], hierarchy=hierarchy
)
longer = sales.prepend_values(values=np.zeros((1, 2)))
longer = longer.with_columns_renamed(list(longer.components), ["total", "shop"]).with_hierarchy(hierarchy)
smooth = sales.with_hierarchy(None).window_transform([{"function": "mean"}], None, True, True)
slices = [sales[0::7], sales[-3:], sales[days[2] : days[9]], sales[days[3:9]], sales[4], sales["shop"]]
for each in (longer, smooth, sales.resample("2D", "bfill"), *slices):
    report(each, type(each).__name__, each.freq_str, list(each.components), each.hierarchy)
