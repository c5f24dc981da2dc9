"""Takes the IC of a day with exactly 50 stocks."""

import pandas as pd
import torch
from observed import report
from qlib.contrib.model.pytorch_nn import DNNModelPytorch

torch.manual_seed(0)
index = pd.MultiIndex.from_product([["2020-01-01"], range(50)])
model = DNNModelPytorch(GPU=-1, scheduler=None, pt_model_kwargs={"input_dim": 6, "layers": (4,)})
report(model.get_metric(torch.randn(50), torch.randn(50), index))
