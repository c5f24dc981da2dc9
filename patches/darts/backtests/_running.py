"""The arguments of the historical_forecasts call that is running, for fixes of the helpers that it calls.

Whether a helper's mistake reaches the result often depends on arguments that the helper never sees, such as `stride`.
"""

from __future__ import annotations

import inspect
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Patcher
from compatshim.kit.context import holding

_CALL: ContextVar[tuple[Any, Any, Any] | None] = ContextVar("call", default=None)


def _forecasts(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    with holding(_CALL, (original, args, kwargs)):
        return original(*args, **kwargs)


def watch_backtests(module: ModuleType, patcher: Patcher) -> None:
    """Apply it to darts' forecasting_model."""
    model = patcher.expect(module, "ForecastingModel")
    patcher.wrap(model, "historical_forecasts", _forecasts, expects=["start", "stride", "last_points_only"])


def backtest_arguments() -> dict[str, Any]:
    """All of them by name, with the model as "self". It is empty outside a backtest."""
    if (call := _CALL.get()) is None:
        return {}
    function, args, kwargs = call
    bound = inspect.signature(function).bind(*args, **kwargs)
    bound.apply_defaults()
    return dict(bound.arguments)


@contextmanager
def unlogged() -> Iterator[None]:
    """darts logs each error that it raises. One from trying upstream's values must not reach the user's log."""
    logger, thread = logging.getLogger("darts.utils.historical_forecasts.utils"), threading.get_ident()

    def is_from_elsewhere(record: logging.LogRecord) -> bool:
        return record.thread != thread

    logger.addFilter(is_from_elsewhere)
    try:
        yield
    finally:
        logger.removeFilter(is_from_elsewhere)


def times_between(first: Any, last: Any, step: Any) -> Any:
    """Both ends are included."""
    if isinstance(first, pd.Timestamp):
        return pd.date_range(first, last, freq=step)
    return pd.RangeIndex(first, last + 1, step)


def stride_tells_apart(count: int, other_count: int) -> bool:
    """Whether the backtest's stride leaves different numbers of forecasts of these two numbers of possible ones."""
    stride = backtest_arguments().get("stride", 1)
    return len(range(0, count, stride)) != len(range(0, other_count, stride))
