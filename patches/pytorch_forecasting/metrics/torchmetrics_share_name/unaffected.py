"""Logs one torchmetric as it is, and one in a wrapper with a name."""

from lightning.pytorch import Trainer
from observed import report
from pytorch_forecasting_setup import QUIET
from torch.nn import ModuleList
from torchmetrics import MeanAbsoluteError, MeanSquaredError

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

data = dataset(sales([0], 12))
model = tft(data, logging_metrics=ModuleList([MeanAbsoluteError(), MeanSquaredError()]))
model.logging_metrics[1].name = "MSE"
report(Trainer(**QUIET).validate(model, data.to_dataloader(train=False), verbose=False))
