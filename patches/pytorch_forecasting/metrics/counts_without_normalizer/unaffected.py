"""Says itself that its identity normaliser doesn't centre."""

import torch
from observed import report
from pytorch_forecasting import DeepAR, NegativeBinomialDistributionLoss
from pytorch_forecasting.data import TorchNormalizer

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

data = dataset(sales([1]).round(), target_normalizer=TorchNormalizer(method="identity", center=False))
torch.manual_seed(0)
model = DeepAR.from_dataset(data, hidden_size=4, loss=NegativeBinomialDistributionLoss())
means = model(next(iter(data.to_dataloader(train=False)))[0])["prediction"][..., 0]
report(means)
