"""Flattens the tensors for R2Score itself. From 0.32, darts does so for several targets.

Needs: darts>=0.27
"""

import darts
from darts_setup import linear, waves
from observed import report
from torchmetrics import R2Score


class FlatR2(R2Score):
    def update(self, forecast, actual):
        super().update(forecast.flatten(), actual.flatten())


first, second = waves(2, 11)
report(linear(normalize=False, torch_metrics=FlatR2()).fit(first).trainer.callback_metrics)
if int(darts.__version__.split(".")[1]) >= 32:
    report(linear(normalize=False, torch_metrics=R2Score()).fit(first.stack(second)).trainer.callback_metrics)
