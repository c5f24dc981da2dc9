"""Reads a quantile model's estimators by position, and from the container that it gets without a quantile.

Needs: darts>=0.34
"""

import pickle

from darts.models import LinearRegressionModel
from darts_setup import waves
from observed import report

model = LinearRegressionModel(2, output_chunk_length=2, likelihood="quantile", quantiles=[0.1, 0.5, 0.9])
model.fit(waves(1)[0])
report(type(model.get_estimator(0, 0)).__name__, model.predict(2, predict_likelihood_parameters=True))
report(pickle.loads(pickle.dumps(model)).get_estimator(1, 0, 0.1).coef_)
report(model.get_estimator(1, 0, quantile=0.5).coef_, model.get_estimator(1, 0).quantile)
