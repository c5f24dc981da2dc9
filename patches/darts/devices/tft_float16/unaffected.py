"""Traces, scripts and compiles the TFT's attention, in each way that works on this stack.

Needs: darts<0.45
"""

import torch
from darts.models.forecasting.tft_submodels import _ScaledDotProductAttention
from observed import report
from support.tracing import in_every_way

torch.manual_seed(0)
x = torch.randn(2, 3, 4)
report(in_every_way(_ScaledDotProductAttention().eval(), x, x, x, torch.ones(2, 3, 3).triu(1).bool()))
