"""Plot a forecast of one step, whose outer quantiles are 1 below and 2 above the actual value."""

from compatshim.kit.repro import require, skip
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
import importlib
import numpy as np
import torch
from pytorch_forecasting.metrics import QuantileLoss

try:
    matplotlib = importlib.import_module("matplotlib")
except ImportError:
    skip("needs matplotlib")
matplotlib.use("agg")
data = dataset(sales([0]), max_prediction_length=1)
batch, (actual, _) = next(iter(data.to_dataloader(False, 1)))
model = tft(data, loss=QuantileLoss([0.1, 0.5, 0.9]))
out = {"prediction": actual[..., None] + torch.tensor([-1.0, 0.0, 2.0])}
figure = model.plot_prediction(batch, out, idx=0, plot_attention=False)
ends = figure.axes[0].containers[0][2][0].get_segments()[0][:, 1] - actual.item()
require(np.allclose(ends, [-1, 2], atol=1e-5), f"the bar spans {ends}")
