"""Scales a square batch along its first axis, or with the axis kept, and scales a single series."""

import torch
from gluonts.torch.scaler import StdScaler
from observed import report

data, observed = torch.tensor([[1.0, 5.0], [100.0, 300.0]]), torch.ones(2, 2)
report(StdScaler(dim=0)(data, observed), StdScaler(dim=-2)(data, observed), StdScaler(keepdim=True)(data, observed))
report(StdScaler()(data[:1], weights=observed[:1]), StdScaler()(data[0], observed[0]))
