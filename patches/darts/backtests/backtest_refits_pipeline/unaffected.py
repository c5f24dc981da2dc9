"""Backtests with a single scaler, which darts copies itself.

Needs: darts>=0.32
"""

import numpy as np
from darts import TimeSeries
from darts.dataprocessing.transformers import Scaler
from darts.models import NaiveDrift
from observed import report

series = TimeSeries.from_values(np.arange(40.0))
report(NaiveDrift().historical_forecasts(series, start=37, data_transformers={"series": Scaler()}))
