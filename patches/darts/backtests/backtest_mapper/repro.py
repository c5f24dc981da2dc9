"""Backtest a model of logarithms on a series that doubles."""

from compatshim.kit.repro import require
import inspect
import numpy as np
from darts import TimeSeries
from darts.dataprocessing.transformers import InvertibleMapper
from darts.models import LinearRegressionModel

series = TimeSeries.from_values(2 ** np.arange(12.0))
logarithm = InvertibleMapper(lambda x: np.log(x), lambda x: np.exp(x))
model = LinearRegressionModel(lags=1).fit(logarithm.transform(series))
if "data_transformers" in inspect.signature(model.historical_forecasts).parameters:
    forecasts = model.historical_forecasts(series, start=9, retrain=False, data_transformers={"series": logarithm})
    require(np.allclose(forecasts.values(), series[9:].values()), f"the forecasts are {forecasts.values()}")
