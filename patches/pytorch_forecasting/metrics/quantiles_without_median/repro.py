"""Ask for a point forecast from the quantiles 0.1, 0.6 and 0.9."""

from compatshim.kit.repro import require
import torch
from pytorch_forecasting.metrics import QuantileLoss

point = QuantileLoss([0.1, 0.6, 0.9]).to_prediction(torch.tensor([[[10.0, 60.0, 90.0]]]))
require(point.allclose(torch.tensor([[50.0]])), f"the point forecast is {point}")
