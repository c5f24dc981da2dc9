"""Forecast with a categorical that is known only for the past."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
from pytorch_forecasting import models

data = dataset(sales([0], 12).assign(weather=["dry", "wet"] * 6), time_varying_unknown_categoricals=["weather"])
if hasattr(models, "TiDEModel"):
    model, (x, _) = models.TiDEModel.from_dataset(data, hidden_size=4).eval(), next(iter(data.to_dataloader(False)))
    found, other = (model({**x, "decoder_cat": x["decoder_cat"] * factor})["prediction"] for factor in (1, 0))
    require(found.equal(other), "the forecast depends on the future's weather")
