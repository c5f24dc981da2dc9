"""Shows the base class's arguments in the signature of predict, because darts drops those that it can't see there."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._fitted.output import Output
from .._dropped_arguments import any_matters

BUG = Bug(__name__)
OUTPUT = Output("darts.tft_tide_backtest_inputs", BUG)
guard = OUTPUT.guard


def _predict(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    return original(*args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "TFTModel" if module.__name__.endswith("tft_model") else "TiDEModel")
    inherited = inspect.signature(patcher.expect(module, "MixedCovariatesTorchModel").predict).parameters
    defaults = {name: each.default for name, each in inherited.items() if each.default is not each.empty}
    patcher.wrap(model, "predict", _predict, expects=["n"], adds=defaults)


def _note_passed_on(model: Any, arguments: dict[str, Any]) -> None:
    """Strikes if an argument that matters reaches predict only because its signature now names it."""
    owner = next(cls for cls in type(model).__mro__ if "predict" in vars(cls))
    if owner.__module__.startswith("darts.") and owner.__name__ in ("TFTModel", "TiDEModel"):
        named = inspect.signature(model.predict).parameters
        if any_matters(model, {name: value for name, value in arguments.items() if name in named}):
            BUG.strikes()


def _predict_wrapper(original: Any, model: Any, /, n: int, **kwargs: Any) -> Any:
    _note_passed_on(model, kwargs)
    return original(model, n, **kwargs)


def _sanitize(original: Any, /, model: Any, *args: Any, **kwargs: Any) -> Any:
    fit_kwargs, predict_kwargs = original(model, *args, **kwargs)
    _note_passed_on(model, predict_kwargs)  # a batched backtest uses them without passing through _predict_wrapper
    return fit_kwargs, predict_kwargs


def watch(module: ModuleType, patcher: Patcher) -> None:
    if module.__name__.endswith(".utils"):
        patcher.wrap(module, "_historical_forecasts_sanitize_kwargs", _sanitize, expects=["model"])
    else:
        patcher.wrap(patcher.expect(module, "ForecastingModel"), "_predict_wrapper", _predict_wrapper, expects=["n"])
