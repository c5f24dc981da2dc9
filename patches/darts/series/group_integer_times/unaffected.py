"""Gives an integer freq for weeks that are the frame's index, and not a time_col.

Needs: darts>=0.28
"""

import pandas as pd
from darts import TimeSeries
from observed import report

table = pd.DataFrame({"shop": [1, 1, 1, 2, 2, 2], "week": [7, 6, 5] * 2, "sales": [3.0, 2, 1, 6, 5, 4]})
report(TimeSeries.from_group_dataframe(table.set_index("week"), "shop", freq=1))
