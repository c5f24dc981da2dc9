"""Score the forecast of the last point, with four points held out of training."""

from compatshim.kit.repro import require
import inspect

import numpy as np
from darts import TimeSeries
from darts.metrics import mae
from darts.models import LinearRegressionModel


class Validated(LinearRegressionModel):  # type: ignore[misc]
    """Takes a validation set, as the boosted and torch models do."""

    def fit(self, series: object, val_series: object = None, **options: object) -> object:
        return super().fit(series, **options)


if "val_length" not in inspect.signature(Validated.historical_forecasts).parameters:
    raise SystemExit  # a release without the argument has no bug
series = TimeSeries.from_values(np.random.RandomState(0).rand(16))
options = {"start": 15, "val_length": 4}
forecast = Validated(lags=2).historical_forecasts(series, **options)
found = Validated(lags=2).backtest(series, metric=mae, **options)
require(np.isclose(found, mae(series, forecast)), "val_length was ignored")
