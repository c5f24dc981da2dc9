"""Forecast five series on two processes, and compare with one process."""

from compatshim.kit.forking import fork_two_ranks
from compatshim.kit.repro import QUIET, TWO_PROCESSES, on_all_ranks, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

fork_two_ranks()
frame = sales(range(5))
model = tft(dataset(frame))
expected = model.predict(frame, batch_size=2, trainer_kwargs=dict(QUIET))
for forecast in on_all_ranks(model.predict(frame, batch_size=2, trainer_kwargs=dict(TWO_PROCESSES))):
    require(len(forecast) == 5, f"predict returned {len(forecast)} of 5 series")
    require(forecast.allclose(expected), "the forecasts differ from one device's")
