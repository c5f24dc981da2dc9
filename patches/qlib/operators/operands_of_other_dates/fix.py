"""Puts an operator's operands on the same dates."""

from __future__ import annotations

from functools import reduce
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from .._operands import on_series

BUG = Bug(__name__)
_SIDES = ("feature_left", "feature_right")


def _by_date(original: Any, operator: Any, /, *query: Any) -> Any:
    given = {name: vars(operator).get(name) for name in ("condition", *_SIDES)}
    operands = {name: each.load(*query) for name, each in given.items() if hasattr(each, "load")}
    indexes = [each.index for each in operands.values()]
    if all(indexes[0].equals(each) for each in indexes[1:]):
        return original(operator, *query)
    BUG.strikes()
    dates = indexes[0] if "condition" in operands else reduce(lambda one, other: one.union(other), indexes)
    return on_series(original, operator, query, **{name: each.reindex(dates) for name, each in operands.items()})


def apply(module: ModuleType, patcher: Patcher) -> None:
    for name in ("Corr", "If", "Gt", "Ge", "Lt", "Le", "Eq", "Ne"):
        patcher.wrap(patcher.expect(module, name), "_load_internal", _by_date)
