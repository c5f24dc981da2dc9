"""Fill a missing day with 0 in the second of two stores, and undo the scaling of that input."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
from pytorch_forecasting.data import GroupNormalizer

frame = sales(range(2)).query("t != 20")
options = {"allow_missing_timesteps": True, "constant_fill_strategy": {"y": 0.0}, "predict_mode": True}
data = dataset(frame, target_normalizer=GroupNormalizer(groups=["store"]), **options)
sample = data[1][0]
centre, scale = sample["target_scale"]
shown = float(sample["x_cont"][2, data.reals.index("y")] * scale + centre)
require(abs(shown) < 0.01, f"the network is shown {shown}")
