"""Asks for the first step's estimators of two components, and for a later step's of a single component.

Needs: darts<0.34
"""

import numpy as np
from darts import TimeSeries
from darts.models import RegressionModel
from observed import report
from sklearn.svm import SVR

noise = TimeSeries.from_values(np.random.RandomState(0).rand(20, 2))
for series, step, component in [(noise, 0, 1), (noise["0"], 1, 0)]:
    model = RegressionModel(lags=1, output_chunk_length=2, model=SVR()).fit(series)
    report(model.get_multioutput_estimator(step, component).intercept_)
