"""Forecast five series on two processes, and compare with one process."""

from compatshim.kit.forking import fork_two_ranks
from compatshim.kit.repro import TWO_PROCESSES, on_all_ranks, require
from compatshim.patches.darts._toy import waves
from darts.models import NLinearModel

fork_two_ranks()
series = waves(5)
model = NLinearModel(6, 2, n_epochs=1, batch_size=2, random_state=0, pl_trainer_kwargs=dict(TWO_PROCESSES))
model.fit(series[0])
forecasts = model.predict(2, series=series)
history = model.historical_forecasts(series[0], forecast_horizon=2, retrain=False)
counts = on_all_ranks(len(forecasts))
require(counts == [5, 5], f"predict gave {counts[0]} forecasts for 5 series")

model.trainer_params.update(devices=1, strategy="auto")
require(forecasts == model.predict(2, series=series), "the forecasts differ from one device's")
require(history == model.historical_forecasts(series[0], forecast_horizon=2, retrain=False), "the history differs")
