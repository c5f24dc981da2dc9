"""Puts time before the variables in multivariate quantile forecasts, where `QuantileForecast` expects it."""

from __future__ import annotations

from collections.abc import Iterator
from types import ModuleType
from typing import Any

from gluonts.model.forecast import QuantileForecast
from gluonts.model.forecast_generator import QuantileForecastGenerator

from compatshim import Patcher


def _generate(original: Any, /, *args: Any, **kwargs: Any) -> Iterator[Any]:
    for forecast in original(*args, **kwargs):
        if forecast.forecast_array.ndim == 3:
            values = forecast.forecast_array.swapaxes(1, 2)
            yield QuantileForecast(values, forecast.start_date, forecast.forecast_keys, forecast.item_id, forecast.info)
        else:
            yield forecast


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(QuantileForecastGenerator, "__call__", _generate)


def notice(module: ModuleType, patcher: Patcher, tell: Any) -> None:
    def predict(original: Any, predictor: Any, /, *args: Any, **kwargs: Any) -> Iterator[Any]:
        for forecast in original(predictor, *args, **kwargs):
            shape: Any = forecast.forecast_array.shape if isinstance(forecast, QuantileForecast) else ()
            if len(shape) == 3 and shape[1] != shape[2] == predictor.prediction_length:
                tell()
            yield forecast

    patcher.wrap(patcher.expect(module, "PyTorchPredictor"), "predict", predict)
