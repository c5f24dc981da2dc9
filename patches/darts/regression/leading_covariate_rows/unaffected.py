"""Has only a positive lag, with covariates that start before the target, or just at the row that the lag names.

Needs: pandas<3.1
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import LinearRegressionModel
from observed import report

noise = TimeSeries.from_times_and_values(pd.date_range("2024", periods=30), np.random.RandomState(0).rand(30))
for covariates in (noise, noise[3:]):
    model = LinearRegressionModel(lags_future_covariates=[2]).fit(noise[1:20], future_covariates=covariates)
    report(model.predict(3))
