"""Takes windows that add as many NaNs as darts expects, also of a series that starts with NaN."""

import numpy as np
from darts import TimeSeries
from observed import report

series, late = (TimeSeries.from_values(np.array([first, 2, 6, 7])) for first in (0.0, np.nan))
for each, function, periods in [(series, "std", 2), (late, "mean", 1), (late, "count", 2)]:
    for treat_na in (0, "dropna", "bfill"):
        window = {"function": function, "mode": "rolling", "window": 2, "min_periods": periods}
        report(each.window_transform(window, treat_na=treat_na, forecasting_safe=False))
