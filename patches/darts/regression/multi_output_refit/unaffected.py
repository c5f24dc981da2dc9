"""Fits a model with an estimator for each step twice, on a series that has just one component."""

from darts.models import RegressionModel
from darts_setup import waves
from observed import report
from sklearn.linear_model import BayesianRidge

model = RegressionModel(lags=1, output_chunk_length=2, model=BayesianRidge())
for series in waves(2):
    report(model.fit(series, sample_weight="linear").predict(2))
