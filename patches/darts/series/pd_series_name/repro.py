"""Hand a named component to pandas."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries

sales = TimeSeries.from_values(np.arange(3.0), columns=["sales"])
column = sales.pd_series() if hasattr(sales, "pd_series") else sales.to_series()
require(column.name == "sales", f"the Series is named {column.name}")
require(column.tolist() == [0, 1, 2], "the values changed")
