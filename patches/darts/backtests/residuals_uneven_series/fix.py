"""Lets backtest slice errors of uneven lengths. It only ever takes one series' part of them, and that part is even."""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import flag_during
from compatshim.kit.overlay import Overlay

BUG = Bug(__name__)
_in_backtest: ContextVar[bool] = ContextVar("in_backtest", default=False)


class _Uneven:
    """Stands in for an array of (metrics, forecasts, ...) whose forecasts differ in length."""

    def __init__(self, rows: list[Any], to_array: Any) -> None:
        self._rows, self._to_array = rows, to_array

    def __getitem__(self, key: tuple[slice, slice]) -> Any:
        metrics, forecasts = key
        errors = self._to_array([row[forecasts] for row in self._rows[metrics]])
        if forecasts.start == 0:  # the first series, so once for each call
            BUG.strikes()
        return errors


def _tolerant(numpy: ModuleType) -> ModuleType:
    def array(*args: Any, **kwargs: Any) -> Any:
        try:
            return numpy.array(*args, **kwargs)
        except ValueError:
            if _in_backtest.get() and len(args) == 1 and isinstance(args[0], list):
                return _Uneven(args[0], numpy.array)
            raise

    return Overlay(numpy, array=array)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "ForecastingModel"), "backtest", flag_during(_in_backtest))
    patcher.replace(module, "np", _tolerant)
