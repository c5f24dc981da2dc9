"""Puts time before the variables in multivariate quantile forecasts, where `QuantileForecast` expects it."""

from __future__ import annotations

from collections.abc import Iterator
from types import ModuleType
from typing import Any

from gluonts.model.forecast import QuantileForecast
from gluonts.model.forecast_generator import QuantileForecastGenerator

from compatshim import Patcher


def _is_multivariate(forecast: Any) -> bool:
    return type(forecast) is QuantileForecast and forecast.forecast_array.ndim == 3


def _swapped(forecast: Any) -> Any:
    values = forecast.forecast_array.swapaxes(1, 2)
    return QuantileForecast(values, forecast.start_date, forecast.forecast_keys, forecast.item_id, forecast.info)


def _generate(original: Any, /, *args: Any, **kwargs: Any) -> Iterator[Any]:
    for forecast in original(*args, **kwargs):
        yield _swapped(forecast) if _is_multivariate(forecast) else forecast


def _predict(original: Any, predictor: Any, /, *args: Any, **kwargs: Any) -> Any:
    """A network or a generator may make up for the bug. Only the predictor knows the horizon, which shows that."""

    def is_swapped_twice(forecast: Any) -> bool:
        shape = forecast.forecast_array.shape if _is_multivariate(forecast) else None
        return shape is not None and shape[1] != shape[2] == predictor.prediction_length

    forecasts = original(predictor, *args, **kwargs)
    if not isinstance(predictor.forecast_generator, QuantileForecastGenerator):
        return forecasts
    return (_swapped(forecast) if is_swapped_twice(forecast) else forecast for forecast in forecasts)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(QuantileForecastGenerator, "__call__", _generate)
    patcher.wrap(patcher.expect(module, "PyTorchPredictor"), "predict", _predict)
