"""Fill a gap in a target of the classes 1, 2 and 3 with the class 1."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales

frame = sales([0], 12).assign(y=lambda table: table["t"] % 3 + 1).query("t != 10")
data = dataset(frame, time_varying_unknown_reals=[], allow_missing_timesteps=True, constant_fill_strategy={"y": 1})
label = data.target_normalizer.inverse_transform(data[0][1][0].numpy())[2]
require(label == 1, f"the gap is filled with the label {label}")
