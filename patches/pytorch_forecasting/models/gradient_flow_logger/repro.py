"""Train with log_gradient_flow, and log to a CSV file."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
import tempfile
from lightning.pytorch import Trainer
from lightning.pytorch.loggers import CSVLogger
from pytorch_forecasting import DecoderMLP

data = dataset(sales([0], 13))
model = DecoderMLP.from_dataset(data, hidden_size=4, optimizer="adam", log_interval=1, log_gradient_flow=True)
with tempfile.TemporaryDirectory() as folder:
    trainer = Trainer(**{**QUIET, "logger": CSVLogger(folder)}, max_steps=1, enable_checkpointing=False)
    trainer.fit(model, data.to_dataloader(False))
require(trainer.global_step == 1, f"it took {trainer.global_step} steps")
