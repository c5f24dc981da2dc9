"""Scales series whose squares still fit their type, constant and unobserved ones too, and traces the scaler.

Needs: gluonts>=0.14,<0.17
"""

import torch
from gluonts.torch.scaler import StdScaler
from observed import report

data = torch.tensor([[2.0, 2.0, 2.0], [1.0, 2.0, 4.0], [0.1, 7.0, 3.0]])
observed = torch.tensor([[1.0, 1.0, 1.0], [0.0, 0.0, 0.0], [1.0, 0.5, 1.0]])
for dtype in (torch.float32, torch.float64, torch.bfloat16, torch.int64):
    report(StdScaler(keepdim=True)(data.to(dtype), weights=observed.to(dtype)))
report(StdScaler(dim=0)(data, observed.bool()), StdScaler()(data[2], observed[2]))
report(StdScaler(keepdim=True)(data * 1e18, observed), StdScaler(keepdim=True)(data.double() * 1e20, observed))
scaler = StdScaler(1, True)
report(torch.jit.trace(lambda *inputs: scaler(*inputs), (data, observed))(data + 1, observed))
