"""Gives `QuantileForecast` the `copy_aggregate` that `MultivariateEvaluator` calls."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def apply(module: ModuleType, patcher: Patcher) -> None:
    forecast_class = patcher.expect(module, "QuantileForecast")

    def copy_aggregate(original: Any, forecast: Any, /, agg_fun: Any) -> Any:
        try:
            return original(forecast, agg_fun)  # a mix-in may have one
        except NotImplementedError:
            if forecast.forecast_array.ndim not in (2, 3):
                raise
        BUG.strikes()
        values = forecast.forecast_array
        combined = agg_fun(values, axis=2) if values.ndim == 3 else values
        return forecast_class(combined, forecast.start_date, forecast.forecast_keys, forecast.item_id, forecast.info)

    patcher.wrap(forecast_class, "copy_aggregate", copy_aggregate, expects=["agg_fun"])
