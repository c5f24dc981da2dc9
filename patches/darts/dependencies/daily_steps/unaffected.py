"""Counts steps of 24 hours, which pandas can still divide by.

Needs: darts>=0.28
"""

import pandas as pd
from darts.utils.utils import n_steps_between
from observed import report

first, last = pd.Timestamp("2020-01-01"), pd.Timestamp("2020-01-05")
report(n_steps_between(last, first, pd.offsets.Hour(24)), n_steps_between(first, last, "60min"))
