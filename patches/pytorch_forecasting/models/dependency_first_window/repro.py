"""Probe the price in three windows of one series."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

data = dataset(sales([0], 14))
table = tft(data).predict_dependency(data, "price", [0.0], trainer_kwargs=dict(QUIET))
require((table["normalized_prediction"] == 1).all(), f"at the first value it is {list(table['normalized_prediction'])}")
