"""Gives its CSV logger the methods that it lacks."""

import tempfile

import torch
from lightning.pytorch import Trainer
from lightning.pytorch.loggers import CSVLogger
from observed import report
from pytorch_forecasting import DecoderMLP
from pytorch_forecasting_setup import QUIET

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

data = dataset(sales([0], 13))
torch.manual_seed(0)
model = DecoderMLP.from_dataset(data, hidden_size=4, optimizer="adam", log_interval=1, log_gradient_flow=True)
with tempfile.TemporaryDirectory() as folder:
    logger = CSVLogger(folder)
    logger.experiment.add_histogram = lambda tag, values, global_step: report(tag, values)
    logger.experiment.add_figure = lambda tag, *_, **__: report(tag)
    Trainer(**{**QUIET, "logger": logger}, max_steps=1).fit(model, data.to_dataloader(False))
