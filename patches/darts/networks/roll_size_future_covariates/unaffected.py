"""Passes a small roll_size to a model that takes fewer steps of its covariates."""

from darts_setup import linear, waves
from observed import report

(series,), (future,) = waves(1, 12), waves(1, 20)
model = linear(normalize=False).fit(series, future_covariates=future)
report(model.predict(3, roll_size=1), model.predict(3, roll_size=2))
