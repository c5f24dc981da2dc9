"""Average a table by day, a month at a time."""

from compatshim.kit.repro import require
import joblib  # type: ignore[import-untyped, import-not-found, unused-ignore]
import pandas as pd
from qlib.utils.paral import datetime_groupby_apply

index = pd.MultiIndex.from_product([pd.date_range("2020-01-31", periods=2), ["A", "B"]], names=["datetime", "stock"])
prices = pd.DataFrame({"price": [1.0, 3.0, 5.0, 7.0]}, index)
with joblib.parallel_backend("threading"):
    means = datetime_groupby_apply(prices, "mean")
require(means["price"].tolist() == [2.0, 6.0], "the daily means are wrong")
