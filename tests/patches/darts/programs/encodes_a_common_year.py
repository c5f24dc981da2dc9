"""Encodes dates that have all their columns, and backtests with arguments that fit names.

Patches: darts.one_hot_leap_day darts.one_hot_zero darts.pd_series_name darts.backtest_extra_arguments
Needs: darts==0.27.0
Strikes: darts.pd_series_name
"""

import pandas as pd
from darts.models import LinearRegressionModel, NaiveMean
from darts.utils import timeseries_generation
from darts_setup import waves
from observed import report

encode, days = timeseries_generation.datetime_attribute_timeseries, pd.date_range("2022-03-01", periods=70)
for each in (
    *(encode(days, attribute, True) for attribute in ("month", "dayofyear", "week")),
    encode(days, "weekday"),
    encode(days, "weekday", cyclic=True),
):
    report(each, list(each.components))

(wave,) = waves(1)
report(wave.pd_series().to_frame("sales"), wave.pd_series(copy=False))
report(NaiveMean().historical_forecasts(wave, start=20))
report(LinearRegressionModel(2).historical_forecasts(wave, start=20, fit_kwargs={"max_samples_per_ts": 5}))
