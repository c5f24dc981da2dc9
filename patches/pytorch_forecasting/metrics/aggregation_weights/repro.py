"""Score two weighted forecasts of one step, whose errors cancel."""

from compatshim.kit.repro import require
import torch
from pytorch_forecasting.metrics import MAE
from pytorch_forecasting.metrics.base_metrics import AggregationMetric

forecast, actual, weight = torch.tensor([[[4.0]], [[4.0]]]), torch.tensor([[1.0], [5.0]]), torch.tensor([[1.0], [3.0]])
error = AggregationMetric(MAE())(forecast, (actual, weight)).item()
require(error == 0, f"the error of the weighted mean is {error}")
