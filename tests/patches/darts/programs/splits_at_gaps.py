"""Cuts series at their gaps, where two stretches tie, and takes points by label.

Patches: darts.longest_slice darts.subseries_integer_index darts.subseries_list darts.slice_n_points
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.utils.missing_values import extract_subseries
from observed import report

months = pd.date_range("2021-02", periods=7, freq="MS")
series = TimeSeries.from_times_and_values(months, np.array([1, 2, np.nan, 4, 5, np.nan, np.nan]))
report(series.longest_contiguous_slice(), series.longest_contiguous_slice(1, "any"))
report(extract_subseries(series=series), extract_subseries(series, 2, "any"))
counted = TimeSeries.from_values(np.arange(9.0))[3:]
report(counted.longest_contiguous_slice(), extract_subseries(counted))
report(counted.slice_n_points_after(np.int64(4), 5), counted.slice_n_points_before(end_ts=5, n=3))
report(series.slice_n_points_after(months[5], 9), series.slice_n_points_before(months[1], 9))
