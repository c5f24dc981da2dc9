"""Centre two stocks' values on each day's mean, and on each stock's."""

from compatshim.kit.repro import require
import pandas as pd
from qlib.utils.paral import datetime_groupby_apply
from qlib.utils.resam import resam_ts_data

index = pd.MultiIndex.from_product(
    [pd.date_range("2022-01-03", periods=2), ["A", "B"]], names=["datetime", "instrument"]
)
values = pd.Series([1.0, 3.0, 5.0, 11.0], index)
by_day = datetime_groupby_apply(values, lambda day: day - day.mean(), n_jobs=1)
by_stock = resam_ts_data(values, method=lambda stock: stock - stock.mean())
for result, expected in ((by_day, [-1, 1, -3, 3]), (by_stock, [-2, -4, 2, 4])):
    require(result.index.names == index.names, f"the result has the levels {result.index.names}")
    require(result.index.equals(index) and result.tolist() == expected, f"the rows are wrong: {result}")
