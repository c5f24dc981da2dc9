"""Backtest a trained model on another series, one forecast at a time."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.darts._toy import waves
from darts.models import TiDEModel

trained_on, other = waves(2, length=12)
model = TiDEModel(4, 2, hidden_size=4, n_epochs=1, pl_trainer_kwargs=dict(QUIET)).fit(trained_on)
options = {"retrain": False, "enable_optimization": False, "last_points_only": False}
(forecast,) = model.historical_forecasts(other, start=10, forecast_horizon=2, **options)
require(forecast == model.predict(2, other[:10]), f"the forecast for 10 is another, from {forecast.start_time()}")
