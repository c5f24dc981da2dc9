"""Validates two targets in batches of one size."""

from lightning.pytorch import Trainer
from observed import report
from pytorch_forecasting.metrics import MAE
from pytorch_forecasting_setup import QUIET
from torch.nn import ModuleList

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

data = dataset(sales(range(2), 15).assign(z=lambda table: table["y"] * 2), target=["y", "z"])
model = tft(data, logging_metrics=ModuleList([MAE()]))
report(Trainer(**QUIET).validate(model, data.to_dataloader(train=False, batch_size=4), verbose=False))
