"""Has weights but no last axis, and then that axis but no weights."""

import torch
from observed import report
from pytorch_forecasting.metrics import MAE
from pytorch_forecasting.metrics.base_metrics import AggregationMetric

forecast, actual, weight = torch.arange(18.0).reshape(3, 2, 3) ** 2
report(AggregationMetric(MAE())(forecast, (actual, weight)), AggregationMetric(MAE())(forecast[..., None], actual))
