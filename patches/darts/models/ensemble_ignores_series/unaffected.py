"""Passes a copy and the end of the training series to a mixed ensemble, and another series to a global one."""

import darts
import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel, NaiveDrift, NaiveEnsembleModel, RegressionEnsembleModel
from observed import report

series = TimeSeries.from_values(np.random.default_rng(0).normal(size=30).cumsum())
second = NaiveDrift() if darts.__version__ < "0.25" else LinearRegressionModel(lags=2)  # 0.24 mixes no kinds
mixed = RegressionEnsembleModel([NaiveDrift(), second], 5)
mixed.fit(series)
report(mixed.predict(2), mixed.predict(2, series.copy()), mixed.predict(2, series=series[-6:]))
report(mixed.historical_forecasts(series, start=28, train_length=20))
other = NaiveEnsembleModel([LinearRegressionModel(lags=1), LinearRegressionModel(lags=2)])
other.fit(series)
report(other.predict(2, [series[:20] * 2]))
