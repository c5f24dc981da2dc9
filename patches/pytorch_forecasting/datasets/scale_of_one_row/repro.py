"""Forecast a store that had opened one day before the training data ends."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
import numpy as np
from pytorch_forecasting import TimeSeriesDataSet
from pytorch_forecasting.data import GroupNormalizer

frame = sales(range(2))
training = dataset(frame.query("store == 's0' or t < 1"), target_normalizer=GroupNormalizer(groups=["store"]))
scale = TimeSeriesDataSet.from_dataset(training, frame, predict=True)[1][0]["target_scale"]
require(np.isfinite(scale).all(), f"the new store's scale is {scale}")
