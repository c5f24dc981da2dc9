"""Takes the last normalisation out, and rescales the output itself.

Needs: pytorch-forecasting>=1.5
"""

import torch
from observed import report
from pytorch_forecasting import models

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

data = dataset(sales([100, 101], 12))
torch.manual_seed(0)
model = models.xLSTMTime.from_dataset(data, input_size=2, hidden_size=4, output_size=4, decomposition_kernel=3)
model.instance_norm = torch.nn.Identity()
x, _ = next(iter(data.to_dataloader(train=False)))
report(model.transform_output(model(x)["prediction"], x["target_scale"]), model)
