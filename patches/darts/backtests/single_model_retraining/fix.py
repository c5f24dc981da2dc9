"""Works out where training can start as for multi_models=True, since both kinds of model train on the same rows.

The longer lookback of multi_models=False applies only to forecasts.
"""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

from .._retraining import changes_backtest
from .._running import watch_backtests

BUG = Bug(__name__)


def _forecastable_times(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    call = inspect.signature(original).bind(*args, **kwargs)
    model = call.arguments["model"]
    if not call.arguments.get("is_training") or getattr(model, "multi_models", None) in (None, True):
        return original(*args, **kwargs)
    times = original(**{**call.arguments, "model": stand_in(model, multi_models=True)})
    if changes_backtest(call.arguments, times, lambda: original(*args, **kwargs)):
        BUG.strikes()
    return times


def apply(module: ModuleType, patcher: Patcher) -> None:
    name = "_get_historical_forecastable_time_index"
    if not hasattr(module, name):
        name = "_get_maximum_historical_forecastable_time_index"  # from 0.38
    patcher.wrap(module, name, _forecastable_times, expects=["model", "is_training"])


def watch(module: ModuleType, patcher: Patcher) -> None:
    watch_backtests(module, patcher)
