"""Score samples from 0 to 10 against an actual 10. Their 0.9 quantile is 1 too low, which costs 0.9."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries, metrics

actual = TimeSeries.from_values(np.full(3, 10.0))
forecast = TimeSeries.from_values(np.tile(np.arange(11.0), (3, 1, 1)))
if hasattr(metrics, "quantile_loss"):
    loss = metrics.quantile_loss(actual, forecast, 0.9)
else:  # darts 0.29 renamed and doubled it
    loss = metrics.mql(actual, forecast, q=0.9) / 2
require(np.isclose(loss, 0.9), f"the loss is {loss}, not 0.9")
