"""Lag a target that is not normalised."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales

data = dataset(sales([0]), target_normalizer=None, lags={"y": [3]})
target, lagged = (data.data["reals"][:, data.reals.index(name)] for name in ("y", "y_lagged_by_3"))
require(lagged[3:].equal(target[:-3]), f"the lagged column is {lagged}")
