"""Forecast two series near 1000."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
from pytorch_forecasting import models

data = dataset(sales([100, 101], 12))
if hasattr(models, "xLSTMTime"):
    model = models.xLSTMTime.from_dataset(data, input_size=2, hidden_size=4, output_size=4, decomposition_kernel=3)
    forecast = model.eval()(next(iter(data.to_dataloader(train=False)))[0])["prediction"].mean()
    require(forecast > 900, f"sales near 1000 are forecast as {forecast}")
