"""Build TimeXer in its multivariate mode, for one target."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
from pytorch_forecasting import models

data = dataset(sales([0], 12))
if hasattr(models, "TimeXer"):
    model = models.TimeXer.from_dataset(data, features="M", hidden_size=4, d_ff=4, patch_length=4)
    x, y = next(iter(data.to_dataloader(False)))
    forecast = model(x)["prediction"]
    error = (forecast.reshape(y[0].shape) - y[0]).abs().mean()
    require(model.loss(forecast, y).isclose(error), f"the loss is {model.loss}")
