"""Lag y = t by three steps, in a series that lacks step 20."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
from pytorch_forecasting.data import GroupNormalizer

frame = sales([0]).assign(y=lambda table: table["t"] * 1.0).query("t != 20")
options = {"allow_missing_timesteps": True, "lags": {"y": [3]}, "predict_mode": True}
data = dataset(frame, target_normalizer=GroupNormalizer(), **options)
sample = data[0][0]
centre, scale = sample["target_scale"]
lagged = round(float(sample["x_cont"][2, data.reals.index("y_lagged_by_3")] * scale + centre))
require(lagged == 17, f"the lag of 3 at the missing step 20 is {lagged}")
