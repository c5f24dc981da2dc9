"""Computes and resets its metrics in a callback. Two are means, and one remembers only its last batch.

Patches: darts.epoch_metrics
Strikes: darts.epoch_metrics
Needs: darts>=0.27 darts<0.30
"""

import pytorch_lightning as pl
import torch
from darts_setup import QUIET, linear, waves
from observed import report
from torchmetrics import MeanAbsoluteError, MeanSquaredError, Metric, MetricCollection, R2Score


class Worst(Metric):
    full_state_update = True

    def __init__(self):
        super().__init__()
        self.add_state("worst", torch.tensor(0.0), dist_reduce_fx="max")

    def update(self, forecast, actual):
        self.worst = (forecast - actual).abs().max().detach()

    def compute(self):
        return self.worst


class FlatR2(R2Score):
    def update(self, forecast, actual):
        super().update(forecast.flatten(), actual.flatten())


class FlatMean(MeanAbsoluteError):
    def update(self, forecast, actual):
        super().update(forecast.flatten(), actual.flatten())


class WholeEpoch(pl.Callback):
    def on_validation_epoch_end(self, trainer, network):
        report(network.val_metrics.compute())
        network.val_metrics.reset()


(series,) = waves(1)
metrics = MetricCollection([MeanAbsoluteError(), Worst(), FlatMean(), FlatR2(), MeanSquaredError(squared=False)])
model = linear({**QUIET, "callbacks": [WholeEpoch()]}, torch_metrics=metrics).fit(series, val_series=series, epochs=2)
# For the last two, a mean over batches is the bug. The script takes them from its callback.
logged = model.trainer.callback_metrics
report(model.model, {name: value for name, value in logged.items() if not name.endswith(("R2", "SquaredError"))})
