"""Scale by item, in rows that are sorted by store. Every value lies within about one deviation of its item's mean."""

from compatshim.kit.repro import require
import pandas as pd
from compatshim.patches.pytorch_forecasting._toy import dataset
from pytorch_forecasting.data import GroupNormalizer

levels = {("a", "m"): 10, ("a", "n"): 1000, ("b", "m"): 10, ("b", "n"): 1000}
rows = [(store, item, t, level + t % 2, 1.0) for (store, item), level in levels.items() for t in range(12)]
frame = pd.DataFrame(rows, columns=["store", "item", "t", "y", "price"]).astype({"y": float})
data = dataset(frame, group_ids=["store", "item"], target_normalizer=GroupNormalizer(groups=["item"]))
scaled = data.data["reals"][:, data.reals.index("y")]
require(scaled.abs().max() < 2, f"a scaled value is {scaled.abs().max()}")
