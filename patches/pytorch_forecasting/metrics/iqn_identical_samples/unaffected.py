"""Samples from the loss itself, outside a decoder."""

import torch
from observed import report
from pytorch_forecasting import DeepAR
from pytorch_forecasting.metrics import ImplicitQuantileNetworkDistributionLoss

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

data = dataset(sales([1], 13))
torch.manual_seed(0)
model = DeepAR.from_dataset(data, hidden_size=4, loss=ImplicitQuantileNetworkDistributionLoss()).eval()
parameters = model(next(iter(data.to_dataloader(train=False)))[0])["prediction"]
report(model.loss.sample(parameters, 1), model.loss.to_prediction(parameters))
