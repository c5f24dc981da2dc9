"""Joins two frames that share no column."""

import pandas as pd
from observed import report
from qlib.data.dataset.loader import NestedDataLoader, StaticDataLoader

index = pd.MultiIndex.from_product([pd.date_range("2022-01-03", periods=2), ["A"]], names=["datetime", "instrument"])
first, second = pd.DataFrame({"x": 1.0}, index), pd.DataFrame({"label": 3.0}, index)
report(NestedDataLoader([StaticDataLoader(first), StaticDataLoader(second)]).load(), first)
