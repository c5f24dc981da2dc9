"""Put an estimate of the past in front of a shop's sales."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries

days = pd.date_range("2020", periods=5)
past = TimeSeries.from_times_and_values(days[:2], np.zeros(2), columns=["estimate"])
sales = TimeSeries.from_times_and_values(days[2:], np.ones(3), columns=["sales"])
longer = sales.with_static_covariates(pd.Series({"size": 7.0})).prepend(past)
require(list(longer.components) == ["sales"], f"the components became {list(longer.components)}")
require(longer.has_static_covariates and longer.static_covariates["size"].tolist() == [7], "the size is lost")
require(longer.time_index.equals(days) and longer.values()[:, 0].tolist() == [0, 0, 1, 1, 1], "the values have moved")
