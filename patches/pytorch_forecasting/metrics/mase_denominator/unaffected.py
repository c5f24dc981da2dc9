"""Scores a constant series, whose differences are all 0."""

import torch
from observed import report
from pytorch_forecasting.metrics import MASE

report(MASE()(torch.full((1, 2), 2.0), torch.ones(1, 2), torch.ones(1, 3), torch.tensor([3])))
