"""Counts steps at frequencies that have periods, and generates indexes that end on a step.

Patches: darts.calendar_steps darts.index_past_end
Needs: darts>=0.28 darts<0.30
"""

import pandas as pd
from darts.utils.timeseries_generation import generate_index
from darts.utils.utils import n_steps_between
from observed import report

start, end = pd.Timestamp("2021-01-04"), pd.Timestamp("2021-07-15")
report([n_steps_between(end, start, freq) for freq in ("MS", "W-MON", "2D")], n_steps_between(start=6, end=2, freq=2))
report(list(generate_index(0, 6, None, 2)), list(generate_index(end=5, length=3, freq=2)))
report(list(generate_index(6, 0, freq=-2)), list(map(str, generate_index(start, end, freq="MS"))))
