"""Scales by two group ids in their own order, with the default encoders."""

from observed import report
from pytorch_forecasting.data import GroupNormalizer

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

frame, ids = sales(range(3)).assign(item="x"), ["store", "item"]
data = dataset(frame, group_ids=ids, target_normalizer=GroupNormalizer(groups=ids), predict_mode=True)
report([data[index] for index in range(3)])
