"""Backtest on a long series, and on one that is just as long as the model's input."""

from compatshim.kit.repro import QUIET, require
import numpy as np
from compatshim.patches.darts._toy import waves
from darts.models import DLinearModel

(series,) = waves(1)
model = DLinearModel(6, 2, n_epochs=1, pl_trainer_kwargs=dict(QUIET)).fit(series)
long, short = model.historical_forecasts(
    [series[:8], series[:6]], forecast_horizon=2, retrain=False, overlap_end=True, last_points_only=False
)
require([[each.start_time() for each in part] for part in (long, short)] == [[6, 7, 8], [6]], "the times are wrong")
require(np.allclose(short[0].values(), model.predict(2, series[:6]).values(), atol=1e-5), "the forecast is wrong")
