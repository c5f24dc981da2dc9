"""Passes arguments that fit names or that nothing takes, and backtests a subclass on what it was just trained on.

Needs: darts>=0.27,<0.27.1
"""

from darts.models import LinearRegressionModel
from darts_setup import waves
from observed import report


class Forwarding(LinearRegressionModel):
    def predict(self, n, **kwargs):
        return super().predict(n, **kwargs)


(series,) = waves(1, length=12)
given = {"fit_kwargs": {"max_samples_per_ts": 5, "unknown": 1}, "predict_kwargs": {"unknown": 1}}
report(LinearRegressionModel(2).historical_forecasts(series, start=10, **given))
report(Forwarding(2).historical_forecasts(series, start=10))
