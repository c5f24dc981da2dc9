"""Validates on horizons of one length."""

import lightning.pytorch as pl
from observed import report
from pytorch_forecasting.metrics import MAE

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

data = dataset(sales([1]), min_prediction_length=4)
trainer = pl.Trainer(accelerator="cpu", logger=False, enable_progress_bar=False)
(log,) = trainer.validate(tft(data, loss=MAE()), data.to_dataloader(train=False, batch_size=99), verbose=False)
report(log)
