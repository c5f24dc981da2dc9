"""Averages by keys that are sorted."""

import torch
from observed import report
from pytorch_forecasting.utils import groupby_apply

report(groupby_apply(torch.tensor([0, 0, 1, 1]), torch.tensor([10.0, 20, 30, 50]), bins=2, return_histogram=True))
