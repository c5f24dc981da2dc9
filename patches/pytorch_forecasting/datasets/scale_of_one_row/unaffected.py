"""Forecasts a store that had two rows in the training data."""

from observed import report
from pytorch_forecasting import TimeSeriesDataSet
from pytorch_forecasting.data import GroupNormalizer

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

frame = sales(range(2))
training = dataset(frame.query("store == 's0' or t < 2"), target_normalizer=GroupNormalizer(groups=["store"]))
scale = TimeSeriesDataSet.from_dataset(training, frame, predict=True)[1][0]["target_scale"]
report(scale)
