"""Backtest an untrained model whose covariates start at 5. With chunks of 3 and 1, it can first forecast 9."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.darts._toy import waves
from darts.models import NLinearModel

series, covariate = waves(2, length=11)
model = NLinearModel(3, 1, n_epochs=1, pl_trainer_kwargs=dict(QUIET))
times = list(model.historical_forecasts(series, past_covariates=covariate[5:]).time_index)
require(times == [9, 10], f"the forecasts are for {times}")
