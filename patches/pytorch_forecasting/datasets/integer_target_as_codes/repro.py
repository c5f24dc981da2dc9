"""Forecast whole numbers near 1000."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
from lightning.pytorch import Trainer
from typing import Any


def forecast(frame: Any) -> Any:
    model, loader = tft(data := dataset(frame)), data.to_dataloader(train=False)
    Trainer(**{**QUIET, "max_steps": 1, "enable_checkpointing": False}).fit(model, loader)
    return model(next(iter(loader))[0])["prediction"].mean()


whole = sales([0], 12).assign(y=lambda table: 1000 + table["t"] % 5)
try:
    found = forecast(whole)
except ValueError as error:
    require("astype(float)" in str(error), str(error))
    found = forecast(whole.astype({"y": float}))
require(found > 900, f"sales near 1000 are forecast as {found}")
