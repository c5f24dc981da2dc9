"""Has a gap only in the first series."""

from observed import report
from pytorch_forecasting.data import GroupNormalizer

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

frame = sales(range(2)).query("t != 20 or store == 's1'")
options = {"allow_missing_timesteps": True, "constant_fill_strategy": {"y": 0.0}, "predict_mode": True}
data = dataset(frame, target_normalizer=GroupNormalizer(groups=["store"]), **options)
report(data[0], data[1])
