"""Scales by store, by which the rows are sorted.

Strikes: pytorch_forecasting.scale_of_another_series
"""

import pandas as pd
from observed import report
from pytorch_forecasting.data import GroupNormalizer

from compatshim.patches.pytorch_forecasting._toy import dataset

levels = {("a", "m"): 10, ("a", "n"): 1000, ("b", "m"): 10, ("b", "n"): 1000}
rows = [(store, item, t, level + t % 2, 1.0) for (store, item), level in levels.items() for t in range(12)]
frame = pd.DataFrame(rows, columns=["store", "item", "t", "y", "price"]).astype({"y": float})
data = dataset(frame, group_ids=["store", "item"], target_normalizer=GroupNormalizer(groups=["store"]))
scaled = data.data["reals"][:, data.reals.index("y")]
report(scaled)
