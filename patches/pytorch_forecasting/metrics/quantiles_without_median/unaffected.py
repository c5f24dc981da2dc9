"""Asks for a point forecast from quantiles that include 0.5, and for the quantiles of a loss without it.

Needs: pytorch-forecasting>=1.1
"""

import torch
from observed import report
from pytorch_forecasting.metrics import QuantileLoss

forecast = torch.tensor([[[10.0, 60.0, 90.0]]])
report(QuantileLoss([0.1, 0.5, 0.9]).to_prediction(forecast), QuantileLoss([0.1, 0.6, 0.9]).to_quantiles(forecast))
