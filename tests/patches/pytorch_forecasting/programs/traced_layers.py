"""Traces, scripts and compiles the TFT's attention and variable selection, in each way that works on this stack.

Patches: pytorch_forecasting.tft_float16 pytorch_forecasting.tft_no_future_inputs
"""

import torch
from observed import report
from pytorch_forecasting.models.temporal_fusion_transformer import sub_modules
from support.tracing import in_every_way

torch.manual_seed(0)
x, mask = torch.randn(2, 3, 4), torch.ones(2, 3, 3).triu(1).bool()
selection = sub_modules.VariableSelectionNetwork({"a": 4, "b": 4}, 4, {"a": True, "b": True}, context_size=4)
report(in_every_way(selection.eval(), {"a": x, "b": -x}, x))
for layer in (sub_modules.ScaledDotProductAttention(), sub_modules.InterpretableMultiHeadAttention(2, 4)):
    report(in_every_way(layer.eval(), x, x, x, mask))
