"""Has a lag as long as the horizon."""

import torch
from observed import report
from pytorch_forecasting import RecurrentNetwork

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

torch.manual_seed(0)
data = dataset(sales([0]), lags={"y": [4]}, predict_mode=True)
model = RecurrentNetwork.from_dataset(data, hidden_size=4).eval()
x, _ = next(iter(data.to_dataloader(train=False)))
report(model(x)["prediction"])
