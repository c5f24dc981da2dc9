"""Fit and score in one expression. The errors are 0 and 2, so each lies 1 from their centre."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.ad import KMeansScorer

actual, forecast = TimeSeries.from_values(np.array([0.0, 2])), TimeSeries.from_values(np.zeros(2))
scores = KMeansScorer(k=1).fit_from_prediction(actual, forecast).score_from_prediction(actual, forecast)
require(np.allclose(scores.values(), 1), "the scores are wrong")
