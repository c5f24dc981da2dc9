"""Score errors of 1 on a series whose steps are all 1."""

from compatshim.kit.repro import require
import torch
from pytorch_forecasting.metrics import MASE

past, future = torch.tensor([[0.0, 1, 2]]), torch.tensor([[3.0, 4]])
score = MASE()(future + 1, future, past, torch.tensor([3])).item()
require(abs(score - 1) < 1e-4, f"MASE is {score}")
