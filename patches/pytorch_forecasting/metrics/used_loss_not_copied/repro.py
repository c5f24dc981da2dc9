"""Build a second model with the loss of one that has had a training step."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
import copy
from pytorch_forecasting.metrics import MAE

data, loss = dataset(sales([0], 12)), MAE()
x, y = next(iter(data.to_dataloader(train=False)))
first = loss(tft(data, loss=loss).eval()(x)["prediction"], y)
second = copy.deepcopy(tft(data, loss=loss)).eval()
found = second.loss(second(x)["prediction"], y)
require(first.requires_grad and found.isclose(first), f"the same network scores {first}, and then {found}")
