"""Forecast four steps with a lag of two. Then change the lagged column where it holds future values."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
import torch
from pytorch_forecasting import RecurrentNetwork

torch.manual_seed(0)
data = dataset(sales([0]), lags={"y": [2]}, predict_mode=True)
model = RecurrentNetwork.from_dataset(data, hidden_size=4).eval()
x, _ = next(iter(data.to_dataloader(train=False)))
before = model(x)["prediction"]
x["decoder_cont"][:, 2:, data.reals.index("y_lagged_by_2")] = 100
moved = (model(x)["prediction"] - before).abs().max().item()
require(moved == 0, f"the future moved the forecast by {moved}")
