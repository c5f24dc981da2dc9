"""Backtest an RNN that trains on 6 points and the one after. It can first forecast 7."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.darts._toy import waves
from darts.models import RNNModel

(series,) = waves(1, length=9)
model = RNNModel(3, training_length=6, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET))
forecasts = model.historical_forecasts(series)
require(list(forecasts.time_index) == [7, 8], f"the forecasts are for {list(forecasts.time_index)}")
require(forecasts.values()[0] == model.fit(series[:7]).predict(1).values()[0], "the first used other points")
