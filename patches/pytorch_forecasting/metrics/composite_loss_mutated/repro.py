"""Build three losses from one. Every error is 2, so MAE and RMSE are 2 each."""

from compatshim.kit.repro import require
import torch
from pytorch_forecasting.metrics import MAE, RMSE

base = MAE() + RMSE()
losses = [base, base * 10, 3 * base, base + MAE()]
values = [loss(torch.full((2, 3), 5.0), torch.full((2, 3), 3.0)).item() for loss in losses]
require(values == [4, 40, 12, 6], f"the losses changed each other: {values}")
