"""Fit a pipeline on the values up to 10, and use it again after a backtest."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
import inspect

from darts.dataprocessing import Pipeline
from darts.dataprocessing.transformers import Scaler
from darts.models import NaiveDrift

series = TimeSeries.from_values(np.arange(40.0))
pipeline = Pipeline([Scaler()])
pipeline.fit(series[:11])
if "data_transformers" in inspect.signature(NaiveDrift.historical_forecasts).parameters:
    NaiveDrift().historical_forecasts(series, start=37, data_transformers={"series": pipeline})
scaled = pipeline.transform(series[:11]).last_value()
require(np.isclose(scaled, 1), f"10 is now scaled to {scaled}")
