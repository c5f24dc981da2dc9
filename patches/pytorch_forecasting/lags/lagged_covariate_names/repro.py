"""Lag a price by one step. It must be the scaled price of the step before."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
import numpy as np

frame = sales([0])
data = dataset(frame, lags={"price": [1]})
scaled = (frame["price"] - frame["price"].mean()) / frame["price"].std(ddof=0)
lagged = data[0][0]["x_cont"][:, data.reals.index("price_lagged_by_1")]
require(np.allclose(lagged, scaled[:12], atol=1e-6), f"the lag holds {lagged}")
