"""Run a TFT under float16 autocast, which Lightning itself offers only on a GPU."""

from compatshim.kit.repro import float16_on_cpu, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

autocast, training = float16_on_cpu(), dataset(sales(range(2)))
model = tft(training).eval()
batch, _ = next(iter(training.to_dataloader(False, 8)))
expected = model(batch).prediction
with autocast:
    forecast = model(batch).prediction
require(forecast.float().allclose(expected, rtol=0.05, atol=0.2), "the forecast is far from float32's")
