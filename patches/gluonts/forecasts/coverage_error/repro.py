"""Score the true 10%, 50% and 90% quantiles of the values 1 to 10."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from gluonts.evaluation import Evaluator
from gluonts.model.forecast import QuantileForecast

index = pd.period_range("2021", periods=20, freq="D")
series = pd.Series(np.tile(np.arange(1.0, 11.0), 2), index)
forecast = QuantileForecast(np.repeat([[1.5], [5.5], [9.5]], 10, axis=1), index[10], ["0.1", "0.5", "0.9"])
totals, _ = Evaluator(quantiles=[0.1, 0.5, 0.9], num_workers=0)([series], [forecast])
require(totals["MAE_Coverage"] < 1e-9, f"MAE_Coverage is {totals['MAE_Coverage']}")
