"""Names the lags in the order of the targets."""

import torch
from observed import report
from pytorch_forecasting import RecurrentNetwork

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

frame = sales([0]).assign(z=lambda table: table["price"] * 3)
data = dataset(frame, target=["y", "z"], time_varying_unknown_reals=["y", "z"], lags={"y": [2], "z": [2]})
torch.manual_seed(0)
model = RecurrentNetwork.from_dataset(data, hidden_size=4)
report(model.lagged_target_positions)
