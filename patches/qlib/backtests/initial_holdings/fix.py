"""Runs Position.fill_stock_value again, on closes that are indexed by stock alone, if it can't find a stock.

Qlib's attempt goes first, so that a release which mends this gets the index that it expects.
"""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

from . import opening

BUG = Bug(__name__)

_by_stock = ContextVar("by_stock", default=False)


class _Data:
    """Stands in for `D` in the module of positions."""

    def __init__(self, data: Any) -> None:
        self._data = data

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._data, name)
        if name == "features" and _by_stock.get():
            return lambda *args, **kwargs: found(*args, **kwargs).droplevel("datetime")
        return found


def _fill(original: Any, position: Any, /, *args: Any, **kwargs: Any) -> Any:
    try:
        return original(position, *args, **kwargs)
    except KeyError as error:
        if not error.args or error.args[0] not in position.position:
            raise
    BUG.strikes()
    with holding(_by_stock, True):
        return original(position, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(module, "D", _Data)
    patcher.wrap(patcher.expect(module, "Position"), "fill_stock_value", _fill)


def mend_account(module: ModuleType, patcher: Patcher) -> None:
    opening.mend(module, patcher)
