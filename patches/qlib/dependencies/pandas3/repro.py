"""Find the last known price, as a backtest does, and average a table by day."""

from compatshim.kit.repro import require
import pandas as pd
from qlib.utils.paral import datetime_groupby_apply
from qlib.utils.resam import ts_data_last

require(ts_data_last(pd.Series([1.0, 2.0, None])) == 2.0, "the last known price is wrong")
index = pd.MultiIndex.from_product([pd.date_range("2020-01-31", periods=2), ["A", "B"]], names=["datetime", "stock"])
means = datetime_groupby_apply(pd.DataFrame({"price": [1.0, 3.0, 5.0, 7.0]}, index), "mean", n_jobs=1)
require(means["price"].tolist() == [2.0, 6.0], "the daily means are wrong")
