"""Has Qlib round the bounds of the groups, and not their size. It computes a bound as `stocks // N * group`."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


class _Size:
    def __init__(self, stocks: int, groups: int) -> None:
        self._stocks, self._groups = stocks, groups

    def __mul__(self, group: int) -> int:
        return self._stocks * group // self._groups


class _Groups(int):
    has_remainder = False

    def __rfloordiv__(self, stocks: int) -> Any:
        self.has_remainder |= stocks % int(self) != 0
        return _Size(stocks, int(self))


def _draw(original: Any, /, pred_label: Any = None, reverse: bool = False, N: int = 5, **kwargs: Any) -> Any:
    groups = _Groups(N)
    figures = original(pred_label, reverse, groups, **kwargs)
    if groups.has_remainder:
        BUG.strikes()
    return figures


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_group_return", _draw, expects=["pred_label", "reverse", "N"])
