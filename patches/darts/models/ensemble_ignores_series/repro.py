"""Fit on a series of ones, and ask for the forecast of a series of 100s."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.models import NaiveDrift, NaiveEnsembleModel, NaiveMean

ones = TimeSeries.from_values(np.ones(12))
ensemble = NaiveEnsembleModel([NaiveMean(), NaiveDrift()])
ensemble.fit(ones)
try:
    forecast = ensemble.predict(1, series=ones * 100).first_value()
except ValueError as error:
    require("can only forecast the series that it was fitted on" in str(error), str(error))
else:
    require(forecast == 100, f"the forecast of a series of 100s is {forecast}")
