"""Forecast y and z, with lags that name z first."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
import torch
from pytorch_forecasting import RecurrentNetwork

frame = sales([0]).assign(z=lambda table: table["price"] * 3)
data = dataset(frame, target=["y", "z"], time_varying_unknown_reals=["y", "z"], lags={"z": [2], "y": [2]})
torch.manual_seed(0)
model = RecurrentNetwork.from_dataset(data, hidden_size=4)
columns = [data.reals[index] for index in model.lagged_target_positions[2]]
require(columns == ["y_lagged_by_2", "z_lagged_by_2"], f"y and z are fed into {columns}")
