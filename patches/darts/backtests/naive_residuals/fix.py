"""Lets min_train_series_length of the global naive models be read as a number, which darts does.

A script can still call it, or assign to it. A property would allow neither.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


class _CallableInt(int):
    def __call__(self) -> int:
        return int(self)

    def __reduce__(self) -> tuple[type[int], tuple[int]]:
        return int, (int(self),)


class _NumberOrMethod:
    def __init__(self, method: Any) -> None:
        self._method = method

    def __get__(self, model: Any, owner: Any = None) -> Any:
        return self._method if model is None else _CallableInt(self._method(model))


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(patcher.expect(module, "_GlobalNaiveModel"), "min_train_series_length", _NumberOrMethod)
