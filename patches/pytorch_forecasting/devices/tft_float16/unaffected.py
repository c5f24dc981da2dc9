"""Runs the TFT's masked attention in bfloat16, which can hold the mask's value."""

import torch
from observed import report
from pytorch_forecasting.models.temporal_fusion_transformer.sub_modules import ScaledDotProductAttention

torch.manual_seed(0)
x, mask = torch.randn(2, 3, 4).bfloat16(), torch.ones(2, 3, 3).triu(1).bool()
report(ScaledDotProductAttention()(x, x, x, mask))
