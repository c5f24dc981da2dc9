"""Combines models without a shift by regression, and averages models with one.

Needs: darts>=0.28
"""

import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel, NaiveEnsembleModel, RegressionEnsembleModel
from observed import report

series = TimeSeries.from_values(np.random.default_rng(0).normal(size=30).cumsum())
for shift, kind, points in (0, RegressionEnsembleModel, [5]), (1, NaiveEnsembleModel, []):
    members = [LinearRegressionModel(lags, output_chunk_length=2, output_chunk_shift=shift) for lags in (1, 2)]
    report(kind(members, *points).fit(series).predict(2))
