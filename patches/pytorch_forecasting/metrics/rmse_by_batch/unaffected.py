"""Validates RMSE in one batch, and the mean squared error in two."""

from lightning.pytorch import Trainer
from observed import report
from pytorch_forecasting.metrics import RMSE
from pytorch_forecasting_setup import QUIET
from torch.nn import ModuleList

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

data = dataset(sales([0, 1, 100], 12))
for size, reduction in ((3, "sqrt-mean"), (2, "mean")):
    model = tft(data, logging_metrics=ModuleList([RMSE(reduction)]))
    report(Trainer(**QUIET).validate(model, data.to_dataloader(train=False, batch_size=size), verbose=False))
