"""Asks a Gaussian CatBoostModel for its mean and its parameters, and draws no samples.

Needs: catboost
"""

from darts.models import CatBoostModel
from darts_setup import waves
from observed import report

model = CatBoostModel(
    lags=1, likelihood="gaussian", iterations=2, random_state=0, thread_count=1, allow_writing_files=False
).fit(waves(1)[0])
report(model.predict(2), model.predict(1, predict_likelihood_parameters=True))
