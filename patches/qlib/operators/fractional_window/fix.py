"""Stops a rolling statistic that would be replaced by an exponential mean."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

from .._values import ValuesOfForm, is_expression

BUG = Bug(__name__)

# A subclass with a name of its own may want that mean.
_STATISTICS = ("sum", "std", "var", "max", "min", "median", "count", "skew", "kurt", "sem")


def _gives_a_mean(operator: Any) -> bool:
    window = getattr(operator, "N", None)
    is_fraction = isinstance(window, float) and 0 < window < 1
    return is_fraction and is_expression(operator, "Rolling") and getattr(operator, "func", None) in _STATISTICS


VALUES = ValuesOfForm("qlib.fractional_window", BUG, _gives_a_mean)
follow = VALUES.follow


def _load(original: Any, operator: Any, /, *query: Any) -> Any:
    if VALUES.is_undone or not _gives_a_mean(operator):
        return original(operator, *query)
    BUG.strikes()
    message = (
        f"With a window below 1, {operator} would be an exponential mean, and no {operator.func}. Give a whole number "
        f"of periods. For that mean, if a model was trained on it, write Mean({operator.feature},{operator.N})."
    )
    raise ValueError(refusal("qlib.fractional_window", message))


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "Rolling"), "_load_internal", _load)
