"""Take the gradient of TiDE's loss on two targets."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
from pytorch_forecasting import models

frame = sales([0]).assign(z=lambda table: table["y"] * 2)
data = dataset(frame, target=["y", "z"], time_varying_unknown_reals=["y", "z"])
if hasattr(models, "TiDEModel"):
    model = models.TiDEModel.from_dataset(data, hidden_size=4)
    x, y = next(iter(data.to_dataloader()))
    model.loss(model(x)["prediction"], y).backward()
    require(any(each.grad is not None for each in model.parameters()), "no weight has a gradient")
