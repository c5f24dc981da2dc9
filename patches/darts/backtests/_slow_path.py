"""Makes a backtest forecast from each origin in turn, where darts' fast path gives other results."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from types import ModuleType
from typing import Any

from compatshim import Patcher


def use_slow_path(module: ModuleType, patcher: Patcher, is_wrong: Callable[[Any, dict[str, Any]], bool]) -> None:
    """`is_wrong` gets the model and the arguments of a call that may take the fast path."""
    base = patcher.expect(module, "ForecastingModel")
    signature = inspect.signature(patcher.expect(base, "historical_forecasts", ["retrain", "enable_optimization"]))

    def forecast(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
        call = signature.bind(model, *args, **kwargs)
        given = call.arguments
        may_be_fast = given.get("enable_optimization", True) and not given.get("retrain", True)
        if not (may_be_fast and model.supports_optimized_historical_forecasts and is_wrong(model, given)):
            return original(model, *args, **kwargs)
        patcher.bug.strikes()
        given["enable_optimization"] = False
        return original(*call.args, **call.kwargs)

    patcher.wrap(base, "historical_forecasts", forecast)
