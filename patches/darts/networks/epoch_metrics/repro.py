"""Validate in several batches, and compare the logged root mean squared error with that of the same forecasts."""

from compatshim.kit.repro import QUIET, require
import numpy as np
from compatshim.patches.darts._toy import waves
from darts.models import NLinearModel
from torchmetrics import MeanSquaredError

(series,) = waves(1, length=16)
rmse = MeanSquaredError(squared=False)
model = NLinearModel(4, 1, torch_metrics=rmse, batch_size=2, n_epochs=2, random_state=0, pl_trainer_kwargs=dict(QUIET))
logged = float(model.fit(series, val_series=series).trainer.callback_metrics["val_MeanSquaredError"])
forecasts = model.predict(1, [series[:end] for end in range(4, 16)], batch_size=12)
errors = np.concatenate([forecast.values() for forecast in forecasts]) - series.values()[4:]
expected = np.sqrt(np.mean(errors**2))
require(np.isclose(logged, expected, rtol=1e-4), f"the logged metric is {logged}, not {expected}")
