"""Forecast two targets, of which only the first is modelled as its logarithm."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
import torch
from pytorch_forecasting import DeepAR
from pytorch_forecasting.data import GroupNormalizer

frame = sales([100]).assign(z=lambda table: table["price"] + 5)
normalizers = [GroupNormalizer(transformation="log"), GroupNormalizer(transformation="relu")]
data = dataset(frame, target=["y", "z"], time_varying_unknown_reals=["y", "z"], target_normalizer=normalizers)
torch.manual_seed(0)
model = DeepAR.from_dataset(data, hidden_size=4).eval()
first, _ = model(next(iter(data.to_dataloader(train=False)))[0], n_samples=2)["prediction"]
require(first.min() > 500, f"sales near 1000 are forecast as {first.min()}")
