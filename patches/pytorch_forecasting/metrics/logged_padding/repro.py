"""Validate on horizons from one to four steps, with MAE as the loss."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
import lightning.pytorch as pl
from pytorch_forecasting.metrics import MAE

data = dataset(sales([1]), min_prediction_length=1)
trainer = pl.Trainer(accelerator="cpu", logger=False, enable_progress_bar=False)
(log,) = trainer.validate(tft(data, loss=MAE()), data.to_dataloader(train=False, batch_size=99), verbose=False)
require(abs(log["val_MAE"] - log["val_loss"]) < 1e-3, f"val_MAE is {log['val_MAE']}, and val_loss {log['val_loss']}")
