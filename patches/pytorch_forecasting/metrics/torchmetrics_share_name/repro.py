"""Log two torchmetrics."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
from lightning.pytorch import Trainer
from torch.nn import ModuleList
from torchmetrics import MeanAbsoluteError, MeanSquaredError

data = dataset(sales([0], 12))
model = tft(data, logging_metrics=ModuleList([MeanAbsoluteError(), MeanSquaredError()]))
(log,) = Trainer(**QUIET).validate(model, data.to_dataloader(train=False), verbose=False)
require(len(log) == 3, f"two metrics are logged as {log}")
