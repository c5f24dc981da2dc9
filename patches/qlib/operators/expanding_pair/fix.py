"""Gives an expanding Corr or Cov the look-back of its operands, and Corr a window that holds every day."""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import holding
from compatshim.kit.stand_in import stand_in

from .._values import is_expression

BUG = Bug(__name__)

_has_failed = ContextVar("has_failed", default=False)


def _window(original: Any, operator: Any, /) -> Any:
    # Within a sum or a product Cov works as it is, and keeps its values.
    if operator.N != 0 or not (_has_failed.get() or is_expression(operator, "Corr")):
        return original(operator)
    return original(stand_in(operator, N=1))


def _correlate(original: Any, operator: Any, /, *query: Any) -> Any:
    if operator.N != 0:
        return original(operator, *query)
    BUG.strikes()
    days = sum(len(each.load(*query)) for each in (operator.feature_left, operator.feature_right))
    return original(stand_in(operator, N=max(days, 1)), *query)


def _query(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    try:
        return original(*args, **kwargs)
    except ValueError as error:
        if not str(error).startswith("Invalid index range: inf "):
            raise
    BUG.strikes()
    with holding(_has_failed, True):
        return original(*args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "PairRolling"), "get_extended_window_size", _window)
    patcher.wrap(patcher.expect(module, "Corr"), "_load_internal", _correlate)


def mend_query(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "LocalExpressionProvider"), "expression", _query)
