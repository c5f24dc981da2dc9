"""Runs a TFT that has one known future input, and no static one."""

from observed import report

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

data = dataset(sales([0]), static_categoricals=[])
batch, _ = next(iter(data.to_dataloader(False, 2)))
report(tft(data).eval()(batch).prediction)
