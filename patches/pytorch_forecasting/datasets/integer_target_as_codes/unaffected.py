"""Classifies integers, asks for their ranks, and forecasts counts that equal their ranks."""

from lightning.pytorch import Trainer
from observed import report
from pytorch_forecasting.data import NaNLabelEncoder
from pytorch_forecasting.metrics import CrossEntropy, QuantileLoss
from pytorch_forecasting_setup import QUIET
from torch.nn import ModuleList

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

frame = sales([0], 12).assign(y=lambda table: 1000 + table["t"] % 5)
for data, loss in (
    (dataset(frame), CrossEntropy()),
    (dataset(frame, target_normalizer=NaNLabelEncoder()), QuantileLoss()),
    (dataset(frame.assign(y=frame["y"] - 1000)), QuantileLoss()),
):
    model = tft(data, loss=loss, logging_metrics=ModuleList())
    Trainer(**{**QUIET, "max_steps": 1, "enable_checkpointing": False}).fit(model, data.to_dataloader(train=False))
    report(model)
