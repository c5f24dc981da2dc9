"""Gives one weight for each sample."""

import torch
from observed import report
from pytorch_forecasting.metrics import MASE

past, future, lengths = torch.ones(2, 3), torch.ones(2, 1), torch.tensor([3, 3])
forecast = torch.tensor([[2.0], [6.0]])
report(MASE()(forecast, (future, torch.tensor([1.0, 2.0])), past, lengths))
