"""Forecast whole numbers near 1000."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

frame = sales([0], 12).assign(y=lambda table: 1000 + table["t"] % 5)
try:
    model = tft(data := dataset(frame))
except ValueError as error:
    require("astype(float)" in str(error), str(error))
    model = tft(data := dataset(frame.astype({"y": float})))
forecast = model(next(iter(data.to_dataloader(train=False)))[0])["prediction"].mean()
require(forecast > 900, f"sales near 1000 are forecast as {forecast}")
