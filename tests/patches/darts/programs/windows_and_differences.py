"""Runs window functions, Diff and MIDAS on series that they handle well.

Patches: darts.window_leading_nans darts.window_sample_columns darts.diff_integer_index darts.midas_inverse_times
"""

import pickle

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.dataprocessing.transformers import MIDAS, Diff
from observed import report

values = np.random.RandomState(0).rand(12, 2, 3).astype("float32")
samples = TimeSeries.from_times_and_values(pd.date_range("2020", periods=12, freq="MS"), values)
series = samples.with_values(values[:, :, :1]).with_static_covariates(pd.Series({"size": 1.0}))
means = [{"function": "mean", "mode": "rolling", "window": 4, "min_periods": periods} for periods in (3, 4)]
for each in (series, samples):
    for treat_na in (None, 0, "dropna"):
        result = each.window_transform(means, treat_na, False, True, include_current=treat_na != 0)
        report(result, list(result.components), result.static_covariates)

report(series.window_transform(means[0], treat_na="bfill", forecasting_safe=False))
report(Diff(lags=[1, 2]).fit_transform([series, TimeSeries.from_values(values)[1:]]))
midas = pickle.loads(pickle.dumps(MIDAS(low_freq="QS").fit(series)))
quarters = midas.transform(series)
report(midas.inverse_transform(quarters), midas.inverse_transform(quarters.shift(4)))
