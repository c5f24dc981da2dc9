"""Averages metrics over quantiles, for labels with a gap that leaves every loss defined, with evaluators from a pickle.

Needs: gluonts>=0.14
"""

import pickle

import numpy as np
from gluonts.ev import metrics
from observed import report

batch = {"label": np.ma.masked_invalid([[1, np.nan], [2, 4]]), "0.1": np.ones((2, 2)), "0.9": np.full((2, 2), 3.0)}
for kind in (metrics.MeanSumQuantileLoss, metrics.MeanWeightedSumQuantileLoss, metrics.MAECoverage):
    for axis in (None, 0, 1):
        evaluator = pickle.loads(pickle.dumps(kind([0.1, 0.9])(axis=axis)))
        evaluator.update(batch)
        report(type(evaluator.get()).__name__, np.asarray(evaluator.get()).tolist())
