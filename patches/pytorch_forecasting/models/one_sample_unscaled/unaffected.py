"""Draws two paths."""

import torch
from observed import report
from pytorch_forecasting import DeepAR

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

data = dataset(sales([100]), predict_mode=True)
torch.manual_seed(0)
model = DeepAR.from_dataset(data, hidden_size=4).eval()
path = model(next(iter(data.to_dataloader(train=False)))[0], n_samples=2)["prediction"]
report(path)
