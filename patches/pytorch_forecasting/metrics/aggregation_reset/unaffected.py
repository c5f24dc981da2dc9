"""Supplies the misspelt attribute before it resets the metric.

Needs: pytorch-forecasting>=1.1,<1.8
"""

import torch
from observed import report
from pytorch_forecasting.metrics import MAE
from pytorch_forecasting.metrics.base_metrics import AggregationMetric

metric, zeros = AggregationMetric(MAE()), torch.zeros(2, 3)
metric.metrics = metric.metric
metric.update(zeros + 9, zeros)
metric.reset()
metric.update(zeros + 1, zeros)
report(metric.compute())
