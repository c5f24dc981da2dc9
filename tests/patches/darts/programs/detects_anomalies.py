"""Fits a scorer in a statement of its own, and a pickled detector on complete scores.

Patches: darts.detector_missing_values darts.scorer_returns_itself
"""

import pickle

import numpy as np
from darts import TimeSeries
from darts.ad import KMeansScorer, QuantileDetector
from observed import report

actual = TimeSeries.from_values(np.random.RandomState(0).rand(20).astype("float32"))
scorer = KMeansScorer(k=1)
scorer.fit_from_prediction(actual, pred_series=actual * 0.5)
scores = scorer.score_from_prediction(actual, actual * 0.5)
detector = QuantileDetector(0.1, 0.8)
detector.fit([scores, scores * 2])
report(detector.high_threshold, pickle.loads(pickle.dumps(detector)).detect(scores))
