"""Predicts the Gaussian parameters of one output, with darts' helper for CatBoost and an estimator of its own.

Needs: darts<0.35
"""

import numpy as np
from darts.models.forecasting.regression_model import _LikelihoodMixin
from observed import report


class MeanAndVariance:
    def predict(self, x):
        return np.stack([x.mean(axis=1), x.var(axis=1)], axis=1)


class Gaussian(_LikelihoodMixin):
    model, pred_dim = MeanAndVariance(), 1


report(Gaussian()._predict_and_sample_likelihood(np.array([[1.0, 2.0, 6.0]]), 1, "normal", True))
