"""Changing the series that one of darts' metrics compares, up to darts 0.28."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.classes import descends_from

_NAMES = ["actual_series", "pred_series"]


def convert_pairs(
    patcher: Patcher, module: ModuleType, name: str, convert: Callable[[Any, Any, dict[str, Any]], tuple[Any, Any]]
) -> None:
    """Have a metric score `convert(actual, forecast, arguments)` in place of each pair of series."""
    signature = inspect.signature(patcher.expect(module, name, _NAMES))

    def call(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        try:
            bound = signature.bind(*args, **kwargs)
        except TypeError:
            return original(*args, **kwargs)
        given = bound.arguments
        actuals, forecasts = (given[key] if isinstance(given[key], Sequence) else [given[key]] for key in _NAMES)
        are_series = all(descends_from(type(each), "darts", "TimeSeries") for each in (*actuals, *forecasts))
        if not (are_series and len(actuals) == len(forecasts) > 0):
            return original(*args, **kwargs)
        # These releases treat a series and a list of one alike.
        pairs = [convert(actual, forecast, given) for actual, forecast in zip(actuals, forecasts)]
        given.update(zip(_NAMES, map(list, zip(*pairs))))
        return original(*bound.args, **bound.kwargs)

    patcher.wrap(module, name, call)
