"""Forecasts with a loss whose output is the value itself."""

import torch
from observed import report
from pytorch_forecasting import RecurrentNetwork
from pytorch_forecasting.data import GroupNormalizer
from pytorch_forecasting.metrics import MAE

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

normalizer = GroupNormalizer(transformation={"forward": torch.log1p})
data = dataset(sales([10]), target_normalizer=normalizer, predict_mode=True)
torch.manual_seed(0)
model = RecurrentNetwork.from_dataset(data, loss=MAE(), hidden_size=4, dropout=0.0)
x, _ = next(iter(data.to_dataloader(train=False)))
report(model.eval()(x)["prediction"])
