"""Adds the encodings to its validation covariates itself, and lists lags by component in the data's order.

Needs: darts>=0.27 darts<0.30 xgboost
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import XGBModel
from observed import report

days = pd.date_range("2024", periods=40)
series = TimeSeries.from_times_and_values(days, np.random.RandomState(0).rand(40))
weekday = TimeSeries.from_times_and_values(days, days.weekday.to_numpy(float), columns=["weekday"])
encoders = {"datetime_attribute": {"future": ["weekday"]}}
model = XGBModel({"0": 2}, None, [0], add_encoders=encoders, n_estimators=3, n_jobs=1)
model.fit(series[:30], None, None, series[30:], None, weekday, verbose=False)
report(model.predict(2), model.model.evals_result()["validation_0"]["rmse"])
