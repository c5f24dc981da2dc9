"""Adds two conditions as numbers, and keeps such a sum usable as a condition."""

from __future__ import annotations

from functools import partial, wraps
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from .._operands import on_series
from .._values import ValuesOfForm, is_expression

BUG = Bug(__name__)

_SIDES = ("feature_left", "feature_right")
_GIVE_NUMBERS = ("Feature", "Rolling", "PairRolling", "Sub", "Div", "Log", "Sign", "Power")
_KEEP_TYPE = ("Add", "Mul", "Greater", "Less", "If")


def _may_be_condition(operand: Any) -> bool:
    if not is_expression(operand):
        return isinstance(operand, bool)
    if is_expression(operand, "Ref", "Abs"):
        return _may_be_condition(operand.feature)
    if is_expression(operand, *_KEEP_TYPE):
        return all(_may_be_condition(vars(operand).get(side)) for side in _SIDES)
    return not is_expression(operand, *_GIVE_NUMBERS)


VALUES = ValuesOfForm(
    "qlib.sum_of_conditions", BUG, lambda part: is_expression(part, "Add") and _may_be_condition(part)
)
follow, guard = VALUES.follow, VALUES.guard


def _operands(operator: Any, query: tuple[Any, ...]) -> list[Any]:
    return [each.load(*query) if is_expression(each) else each for each in map(vars(operator).get, _SIDES)]


# These two are plain functions. A wrapper's further frames would take a long sum past Python's limit of recursion.
def _adding(original: Any) -> Any:
    @wraps(original)
    def add(operator: Any, /, *query: Any) -> Any:
        result = original(operator, *query)
        if VALUES.is_undone or getattr(result, "dtype", None) != "bool":
            return result
        left, right = _operands(operator, query)
        if not (both := left & right).any():
            return result
        VALUES.touch()
        return result.astype("int64") + both

    return add


def _subtracting(original: Any) -> Any:
    """NumPy refuses two truth values, and a sum is still one on dates where it never reaches 2."""

    @wraps(original)
    def subtract(operator: Any, /, *query: Any) -> Any:
        try:
            return original(operator, *query)
        except TypeError as error:
            if "boolean subtract" not in str(error):
                raise
        BUG.strikes()
        left, right = _operands(operator, query)
        return on_series(original, operator, query, feature_left=left * 1, feature_right=right * 1)

    return subtract


def _on_conditions(names: tuple[str, ...], original: Any, operator: Any, /, *query: Any) -> Any:
    """These operators work on bits or on labels, where 2 is not true."""
    conditions = {}
    for name in () if VALUES.is_undone else names:
        operand: Any = vars(operator).get(name)
        if is_expression(operand) and (series := operand.load(*query)).dtype.kind in "if":
            with VALUES.undone():
                kind = operand.load(*query).dtype.kind
            if kind in "bO":  # Ref gives objects, since it adds missing days
                conditions[name] = (series != 0).where(series.notna())
    return on_series(original, operator, query, **conditions) if conditions else original(operator, *query)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(patcher.expect(module, "Add"), "_load_internal", _adding)
    patcher.replace(patcher.expect(module, "Sub"), "_load_internal", _subtracting)
    for name, operands in (("And", _SIDES), ("Or", _SIDES), ("Not", ("feature",))):
        patcher.wrap(patcher.expect(module, name), "_load_internal", partial(_on_conditions, operands))


def mend_select(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "Select"), "_load_internal", partial(_on_conditions, _SIDES[:1]))
