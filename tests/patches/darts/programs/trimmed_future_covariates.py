"""Trims its covariates to the first lag, on month starts, and works out an estimator's position itself.

Patches: darts.leading_covariate_rows darts.multioutput_estimator
Needs: darts>=0.27 darts<0.28
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import RegressionModel
from observed import report
from sklearn.svm import SVR

months = pd.date_range("2020", periods=30, freq="MS")
noise = TimeSeries.from_times_and_values(months, np.random.RandomState(0).rand(30, 2))
model = RegressionModel(lags_future_covariates={"0": [2, 3], "1": [4]}, output_chunk_length=2, model=SVR())
model.fit(noise[:20], None, noise[2:])
report(model.predict(2), [model.get_multioutput_estimator(0, position).intercept_ for position in range(4)])
