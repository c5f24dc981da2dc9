"""Gives EMA(x, N) the look-back of the same average written with a decay factor."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

from .._values import Values

BUG = Bug(__name__)
VALUES = Values("qlib.ema_query_start", BUG, "EMA")
follow, guard = VALUES.follow, VALUES.guard


def _window(original: Any, operator: Any, /) -> Any:
    if VALUES.is_undone or operator.N <= 1:
        return original(operator)
    VALUES.touch()
    return original(stand_in(operator, N=2 / (operator.N + 1)))


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "EMA"), "get_extended_window_size", _window)
