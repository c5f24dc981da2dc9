"""Backtests with a mapper that shares a pipeline with a scaler, and with one alone while it retrains.

Needs: darts>=0.32
Strikes: darts.backtest_refits_pipeline
"""

import numpy as np
from darts import TimeSeries
from darts.dataprocessing import Pipeline
from darts.dataprocessing.transformers import InvertibleMapper, Scaler
from darts.models import LinearRegressionModel
from observed import report

series = TimeSeries.from_values(np.random.default_rng(0).random(20) + 1)
logarithm = InvertibleMapper(lambda x: np.log(x), lambda x: np.exp(x))
pipeline = Pipeline([logarithm, Scaler()])
model = LinearRegressionModel(lags=1).fit(pipeline.fit_transform(series))
report(model.historical_forecasts(series, start=17, retrain=False, data_transformers={"series": pipeline}))
report(model.historical_forecasts(series, start=17, data_transformers={"series": logarithm}))
