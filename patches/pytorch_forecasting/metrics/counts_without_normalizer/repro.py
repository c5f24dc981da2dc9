"""Forecast counts that are not scaled at all."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
import torch
from pytorch_forecasting import DeepAR, NegativeBinomialDistributionLoss

data = dataset(sales([1]).round(), target_normalizer=None)
torch.manual_seed(0)
model = DeepAR.from_dataset(data, hidden_size=4, loss=NegativeBinomialDistributionLoss())
means = model(next(iter(data.to_dataloader(train=False)))[0])["prediction"][..., 0]
require((means > 0).all(), f"the means are {means}")
