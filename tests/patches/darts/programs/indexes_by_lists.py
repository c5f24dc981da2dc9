"""Indexes a subclass of TimeSeries by lists and slices that work, and by some lists that darts refuses.

Patches: darts.short_index_list darts.slice_between_dates
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from observed import report


class Logged(TimeSeries):
    def __getitem__(self, key):
        report(key)
        return super().__getitem__(key)


values = np.arange(16.0).reshape(8, 2)
dated = Logged.from_times_and_values(pd.date_range("2020", periods=8, freq="24h"), values, columns=["a", "b"])
report(dated[["b", "a"]], dated[["a"]], dated[[1, 2, 3]], dated[2:4], Logged.from_values(values)[[1, 2]])
report(dated[pd.Timestamp("2019-12-31") :: 3], dated[pd.Timestamp("2020-01-02") : pd.Timestamp("2020-01-05 12:00")])
for key in [7, 8], [1.0]:
    try:
        report(dated[key])
    except IndexError as error:
        report(type(error).__name__)
