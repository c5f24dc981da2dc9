"""Reset the metric between an error of 9 and an error of 1."""

from compatshim.kit.repro import require
import torch
from pytorch_forecasting.metrics import MAE
from pytorch_forecasting.metrics.base_metrics import AggregationMetric

metric, zeros = AggregationMetric(MAE()), torch.zeros(2, 3)
metric.update(zeros + 9, zeros)
metric.reset()
metric.update(zeros + 1, zeros)
require(metric.compute() == 1, f"the error is {metric.compute()}")
