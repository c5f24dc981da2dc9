"""Puts time before the variables in multivariate quantile forecasts, where `QuantileForecast` expects it."""

from __future__ import annotations

from collections.abc import Iterator
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from gluonts.model.forecast import QuantileForecast
from gluonts.model.forecast_generator import QuantileForecastGenerator

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

BUG = Bug(__name__)

_END = object()


class _Prediction:
    """One call of `predict`. It may undo the generator's swap, so only it can tell whether the bug struck."""

    generator_swapped = False


_prediction: ContextVar[_Prediction | None] = ContextVar("prediction", default=None)


def _is_multivariate(forecast: Any) -> bool:
    """False for one step of one variable, where a swap changes nothing."""
    shape = forecast.forecast_array.shape if type(forecast) is QuantileForecast else ()
    return len(shape) == 3 and shape[1:] != (1, 1)


def _swapped(forecast: Any) -> Any:
    values = forecast.forecast_array.swapaxes(1, 2)
    return QuantileForecast(values, forecast.start_date, forecast.forecast_keys, forecast.item_id, forecast.info)


def _generate(original: Any, /, *args: Any, **kwargs: Any) -> Iterator[Any]:
    for forecast in original(*args, **kwargs):
        if not _is_multivariate(forecast):
            yield forecast
            continue
        if (prediction := _prediction.get()) is None:
            BUG.strikes()
        else:
            prediction.generator_swapped = True
        yield _swapped(forecast)


def _with_time_first(forecasts: Iterator[Any], horizon: int) -> Iterator[Any]:
    """Undo our swap where the user's network or generator has swapped too. The horizon shows which axis is time."""
    prediction, has_struck = _Prediction(), False
    while True:
        with holding(_prediction, prediction):
            forecast: Any = next(forecasts, _END)
        if forecast is _END:
            return
        shape = forecast.forecast_array.shape if _is_multivariate(forecast) else None
        has_time_last = shape is not None and shape[1] != shape[2] == horizon
        if has_time_last != prediction.generator_swapped and not has_struck:  # two swaps give upstream's result
            has_struck = True
            BUG.strikes()
        yield _swapped(forecast) if has_time_last else forecast


def _predict(original: Any, predictor: Any, /, *args: Any, **kwargs: Any) -> Any:
    forecasts = original(predictor, *args, **kwargs)
    if not isinstance(predictor.forecast_generator, QuantileForecastGenerator):
        return forecasts
    return _with_time_first(iter(forecasts), predictor.prediction_length)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(QuantileForecastGenerator, "__call__", _generate)
    patcher.wrap(patcher.expect(module, "PyTorchPredictor"), "predict", _predict)
