"""Gives both targets the same transformation."""

import torch
from observed import report
from pytorch_forecasting import DeepAR
from pytorch_forecasting.data import GroupNormalizer

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

frame = sales([100]).assign(z=lambda table: table["price"] + 5)
normalizers = [GroupNormalizer(transformation="log"), GroupNormalizer(transformation="log")]
data = dataset(frame, target=["y", "z"], time_varying_unknown_reals=["y", "z"], target_normalizer=normalizers)
torch.manual_seed(0)
model = DeepAR.from_dataset(data, hidden_size=4).eval()
first, second = model(next(iter(data.to_dataloader(train=False)))[0], n_samples=2)["prediction"]
report(first, second)
