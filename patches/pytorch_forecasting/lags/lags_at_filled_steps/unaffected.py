"""Has lags and a gap, in a stretch where the target is constant."""

from observed import report

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

frame = sales(range(2))
frame.loc[frame["t"].between(15, 25), "y"] = 5.0
data = dataset(frame.query("t != 20"), allow_missing_timesteps=True, lags={"y": [3]}, predict_mode=True)
report(data[0][0]["x_cont"])
