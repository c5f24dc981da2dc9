"""Clones and prints a subclass whose own __init__ names its parameters. darts' own wrapper is only fitted."""

from darts.models import RegressionModel
from darts.utils.multioutput import MultiOutputRegressor
from darts_setup import waves
from observed import report
from sklearn.base import clone
from sklearn.linear_model import BayesianRidge, Ridge


class Readable(MultiOutputRegressor):
    def __init__(self, estimator, n_jobs=None):
        super().__init__(estimator, n_jobs=n_jobs)


copy = clone(Readable(Ridge())).set_params(estimator__alpha=3)
report(repr(copy), sorted(copy.get_params(deep=False)))
model = RegressionModel(lags=1, output_chunk_length=2, model=BayesianRidge())
report(model.fit(waves(1)[0], sample_weight="linear").predict(2))
