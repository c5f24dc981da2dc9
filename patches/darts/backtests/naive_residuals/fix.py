"""Lets min_train_series_length of the global naive models be read as a number, which darts does.

A script can still call it, or assign to it. A property would allow neither.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


class _CallableInt(int):
    def __call__(self) -> int:
        return int(self)

    def __reduce__(self) -> tuple[type[int], tuple[int]]:
        return int, (int(self),)


def _striking(operator: str) -> Any:
    def method(*operands: Any) -> Any:
        BUG.strikes()
        return getattr(int, operator)(*operands)

    return method


for _name in "lt", "le", "gt", "ge", "neg", "add", "radd", "sub", "rsub", "mul", "rmul":  # a method has none of these
    setattr(_CallableInt, f"__{_name}__", _striking(f"__{_name}__"))


class _NumberOrMethod:
    def __init__(self, method: Any) -> None:
        self._method = method

    def __get__(self, model: Any, owner: Any = None) -> Any:
        return self._method if model is None else _CallableInt(self._method(model))


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(patcher.expect(module, "_GlobalNaiveModel"), "min_train_series_length", _NumberOrMethod)


def _residuals(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    if isinstance(model.min_train_series_length, _CallableInt):  # residuals indexes with it, which calls no operator
        BUG.strikes()
    return original(model, *args, **kwargs)


def watch(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "ForecastingModel"), "residuals", _residuals)
