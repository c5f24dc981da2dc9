"""Train with a log_interval, and log to a CSV file."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
import tempfile
import pandas as pd
from lightning.pytorch import Trainer
from lightning.pytorch.loggers import CSVLogger
from pytorch_forecasting import __version__

data = dataset(sales([0], length=13))
loader = data.to_dataloader(False, 2)
with tempfile.TemporaryDirectory() as folder:
    logger = CSVLogger(folder)
    trainer = Trainer(**{**QUIET, "logger": logger}, max_epochs=1, enable_checkpointing=False, num_sanity_val_steps=0)
    logs_gradients = __version__.startswith("1.1.")  # upstream's fix left them out
    trainer.fit(tft(data, log_interval=1, log_gradient_flow=logs_gradients), loader, loader)
    logged = pd.read_csv(f"{logger.log_dir}/metrics.csv")["val_loss"].dropna().item()
require(abs(logged - trainer.callback_metrics["val_loss"]) < 1e-6, f"the file has a loss of {logged}")
