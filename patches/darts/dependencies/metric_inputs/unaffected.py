"""Trains with two metrics, and reads what they logged."""

from darts_setup import linear, waves
from observed import report
from torchmetrics import MeanAbsoluteError, MeanSquaredError, MetricCollection

model = linear(torch_metrics=MetricCollection([MeanAbsoluteError(), MeanSquaredError()]))
model.fit(waves(2), val_series=waves(1))
report(model.model, model.trainer.callback_metrics)
