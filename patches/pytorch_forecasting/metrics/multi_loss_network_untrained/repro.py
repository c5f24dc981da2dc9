"""Set up the optimizer for two targets and the implicit quantile loss."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
from pytorch_forecasting.metrics import ImplicitQuantileNetworkDistributionLoss

data = dataset(sales([0], 12).assign(z=lambda table: table["y"] * 2), target=["y", "z"])
model = tft(data, loss=ImplicitQuantileNetworkDistributionLoss())
trained = set(map(id, model.configure_optimizers()["optimizer"].param_groups[0]["params"]))
left_out = [name for name, weight in model.loss[0].named_parameters() if id(weight) not in trained]
require(not left_out, f"the optimizer lacks {left_out}")
