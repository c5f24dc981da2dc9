"""Split a table of two shops, whose weeks are numbered."""

from compatshim.kit.repro import require
import pandas as pd
from darts import TimeSeries

table = pd.DataFrame({"shop": [1, 1, 1, 2, 2, 2], "week": [7, 6, 5] * 2, "sales": [3.0, 2, 1, 6, 5, 4]})
_, second = TimeSeries.from_group_dataframe(table, "shop", "week")
require(list(second.time_index) == [5, 6, 7], f"the weeks start at {second.start_time()}")
require(second.values()[:, 0].tolist() == [4, 5, 6], "the sales are out of order")
