"""Counts single weeks, months and business days, which pandas has periods for.

Needs: darts>=0.28 darts<0.36
"""

import pandas as pd
from darts.utils.utils import n_steps_between
from observed import report

for freq in ("W", "MS", "B", "14D"):
    dates = pd.date_range("2021-01-03", periods=6, freq=freq)
    report(n_steps_between(dates[5], dates[1], dates.freq), n_steps_between(dates[0], dates[2], freq))
