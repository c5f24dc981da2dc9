"""Forecast from the target and a static categorical alone."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
import torch
from pytorch_forecasting import NHiTS

data = dataset(sales([0, 1], 12), time_varying_known_reals=[])
torch.manual_seed(0)
model, (x, _) = NHiTS.from_dataset(data, hidden_size=16).eval(), next(iter(data.to_dataloader(train=False)))
swapped = {**x, "encoder_cat": x["encoder_cat"].flip(0)}
require(not model(x)["prediction"].equal(model(swapped)["prediction"]), "the store has no effect")
