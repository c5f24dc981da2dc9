"""Mends NumPy, scikit-learn and its dates itself, and uses only the new spellings.

Patches: darts.numpy_aliases darts.multi_output darts.text_dates darts.old_frequencies darts.daily_covariates
Patches: darts.seasons_by_frequency darts.statsmodels_calls darts.smoothing_seed
Also on: old-on-numpy2
Needs: darts==0.27.2 pandas>=3
"""

import io

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import BATS, FFT, ExponentialSmoothing, RandomForest
from darts.utils import statistics
from darts.utils.timeseries_generation import datetime_attribute_timeseries, sine_timeseries
from observed import report
from sklearn.base import BaseEstimator
from sklearn.utils.validation import validate_data

np.complex_ = np.complex128
BaseEstimator._validate_data = validate_data
hours, days = (sine_timeseries(length=30, freq=freq) for freq in ("h", "D"))
report(FFT().fit(hours).predict(2), hours.resample("2h"), hours.freq_str)
report(RandomForest(lags=3, output_chunk_length=2, n_estimators=2, random_state=0).fit(days).predict(2))
report(datetime_attribute_timeseries(hours, "hour", until="2000-01-03"))
frame = pd.DataFrame({"day": pd.date_range("2020", periods=3), "y": [1, 2, 3]})
counts = TimeSeries.from_dataframe(frame, "day")
report(counts, frame.dtypes, TimeSeries.from_json(io.StringIO(counts.to_json())))
np.random.seed(1)
report(ExponentialSmoothing().fit(days).predict(2), np.random.rand())
report(statistics.kpss(hours.univariate_values())[:2])
plain = {"use_box_cox": False, "use_trend": False, "use_damped_trend": False, "use_arma_errors": False}
report(BATS(n_jobs=1, **plain).fit(days).predict(2))
