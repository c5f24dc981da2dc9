"""Forecasts one chunk and several with normalisation and shared weights, with a metric that reads the time axis.

Patches: darts.nlinear_rollout darts.flat_metrics
"""

import torch
from darts_setup import linear, waves
from observed import report
from torchmetrics import MeanMetric


class R2Score(MeanMetric):
    """Only its name is torchmetrics'."""

    def update(self, forecast, target):
        super().update(
            torch.tensor(float(forecast.ndim)) + (forecast - target)[:, -1].abs().mean(), weight=len(forecast)
        )


(series,) = waves(1)
model = linear(normalize=True, shared_weights=True, torch_metrics=R2Score()).fit(series)
report(model.trainer.callback_metrics, model.predict(2))
report(linear(normalize=True, shared_weights=True).fit(series).predict(5))
