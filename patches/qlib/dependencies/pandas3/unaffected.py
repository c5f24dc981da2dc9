"""Estimates covariances from prices with a subclass of RiskModel, twice."""

import numpy as np
import pandas as pd
from observed import report
from qlib.model.riskmodel import RiskModel


class Damped(RiskModel):
    def _predict(self, X):
        report(type(X).__name__, X.flags.c_contiguous)
        return 0.9 * super()._predict(X)


prices = pd.DataFrame(np.random.default_rng(0).uniform(9, 11, (300, 5)), copy=False)
model = Damped()
report(model.predict(prices), model.predict(prices, return_corr=True), prices)
