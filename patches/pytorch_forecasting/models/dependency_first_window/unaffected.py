"""Probes one window of each series."""

from observed import report
from pytorch_forecasting_setup import QUIET

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

data = dataset(sales(range(2), 12))
report(tft(data).predict_dependency(data, "price", [0.0], trainer_kwargs=dict(QUIET)))
