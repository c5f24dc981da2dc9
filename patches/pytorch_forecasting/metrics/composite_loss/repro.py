"""Validate with the manual's sum of metrics as the loss."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
from lightning.pytorch import Trainer
from pytorch_forecasting.metrics import MAE, SMAPE

data = dataset(sales([0], 12))
model = tft(data, loss=SMAPE() + 0.1 * MAE())
(log,) = Trainer(**QUIET).validate(model, data.to_dataloader(train=False), verbose=False)
require(abs(log["val_loss"] - log["val_SMAPE"] - 0.1 * log["val_MAE"]) < 1e-5, f"the scores are {log}")
