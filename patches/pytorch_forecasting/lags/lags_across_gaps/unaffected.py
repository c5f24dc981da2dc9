"""Allows missing steps and has lags, but its one gap lies in a stretch where the target is constant."""

from observed import report

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

frame = sales(range(2))
frame.loc[frame["t"].between(10, 20), "y"] = 5.0
data = dataset(frame.query("t != 15"), allow_missing_timesteps=True, lags={"y": [3]})
report(data.data["reals"])
