"""Takes the residuals of two series of one length, and one score for each of two that differ.

Needs: darts>=0.29,<0.32
"""

import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel
from observed import report

model = LinearRegressionModel(lags=1).fit(TimeSeries.from_values(np.arange(10.0)))
short, long = (TimeSeries.from_values(np.arange(length) * slope) for length, slope in ((8, 2.0), (12, 3.0)))
report(model.residuals([short, long[:8]], retrain=False, start=4))
report(model.backtest([short, long], retrain=False, start=4, last_points_only=True))
