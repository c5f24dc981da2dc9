"""Lags a target that a GroupNormalizer scales, and has no lags where nothing scales it."""

from observed import report
from pytorch_forecasting.data import GroupNormalizer

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

report(dataset(sales([0]), target_normalizer=GroupNormalizer(), lags={"y": [3]}).data["reals"])
report(dataset(sales([0]), target_normalizer=None).data["reals"])
