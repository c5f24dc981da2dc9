"""Trains a TFT with a log_interval and a CSV logger, but has no validation to plot and no embedding to log.

Needs: pytorch-forecasting>=1.1,<1.2
"""

import tempfile

from lightning.pytorch import Trainer
from lightning.pytorch.loggers import CSVLogger
from observed import report
from pytorch_forecasting_setup import QUIET

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

data = dataset(sales([0], length=13), static_categoricals=[])
model = tft(data, log_interval=1)
with tempfile.TemporaryDirectory() as folder:
    Trainer(**{**QUIET, "logger": CSVLogger(folder)}, max_steps=1).fit(model, data.to_dataloader(False, 2))
report(model)
