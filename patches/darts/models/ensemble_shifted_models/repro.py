"""Combine two models that skip a step. It must forecast the line, or say why it can't."""

from compatshim.kit.repro import require
import inspect
import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel, RegressionEnsembleModel

shift = (
    {"output_chunk_shift": 1}
    if "output_chunk_shift" in inspect.signature(LinearRegressionModel.__init__).parameters
    else {}
)
members = [LinearRegressionModel(lags, output_chunk_length=2, **shift) for lags in (1, 2)]
options = {"train_using_historical_forecasts": bool(shift)}
try:
    forecast = RegressionEnsembleModel(members, 10, **options).fit(TimeSeries.from_values(np.arange(40.0))).predict(2)
except ValueError as error:
    if "use NaiveEnsembleModel" not in str(error):
        raise
else:
    require(np.allclose(forecast.univariate_values(), forecast.time_index), "the forecast is off the line")
