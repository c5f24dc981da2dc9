"""Classifies integers, asks for their ranks, and forecasts counts that equal their ranks."""

from observed import report
from pytorch_forecasting.data import NaNLabelEncoder
from pytorch_forecasting.metrics import CrossEntropy

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

frame = sales([0], 12).assign(y=lambda table: 1000 + table["t"] % 5)
report(tft(dataset(frame), loss=CrossEntropy()))
report(tft(dataset(frame, target_normalizer=NaNLabelEncoder())))
report(tft(dataset(frame.assign(y=frame["y"] - 1000))))
