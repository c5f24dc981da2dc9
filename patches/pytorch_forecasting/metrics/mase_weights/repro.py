"""Score two samples of one step, without weights and with weights of 1."""

from compatshim.kit.repro import require
import torch
from pytorch_forecasting.metrics import MASE

past, future, lengths = torch.ones(2, 3), torch.ones(2, 1), torch.tensor([3, 3])
forecast = torch.tensor([[2.0], [6.0]])
plain, weighted = (MASE()(forecast, (future, each), past, lengths) for each in (None, torch.ones(2, 1)))
require(torch.isclose(plain, weighted), f"weights of 1 turn {plain} into {weighted}")
