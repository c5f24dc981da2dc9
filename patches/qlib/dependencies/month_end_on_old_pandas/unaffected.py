"""Averages a table by day in one job.

Needs: pandas<3
"""

import pandas as pd
from observed import report
from qlib.utils.paral import datetime_groupby_apply

index = pd.MultiIndex.from_product([pd.date_range("2020-01-31", periods=2), ["A", "B"]], names=["datetime", "stock"])
prices = pd.DataFrame({"price": [1.0, 3.0, 5.0, 7.0]}, index)
report(datetime_groupby_apply(prices, "mean", n_jobs=1))
