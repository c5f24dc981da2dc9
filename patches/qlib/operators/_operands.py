"""Runs an operator on series that have been loaded already."""

from __future__ import annotations

from typing import Any

from qlib.data.base import Expression

from compatshim.kit.stand_in import stand_in


class Loaded(Expression):  # type: ignore[misc]
    """An operand that gives this series, whatever is asked for."""

    def __init__(self, series: Any) -> None:
        self._series = series

    def load(self, *_: Any) -> Any:
        return self._series

    _load_internal = load

    def get_longest_back_rolling(self) -> int:
        return 0

    def get_extended_window_size(self) -> tuple[int, int]:
        return 0, 0


def on_series(original: Any, operator: Any, query: tuple[Any, ...], **operands: Any) -> Any:
    """The result of `_load_internal`, with these series as the operator's operands."""
    return original(stand_in(operator, **{name: Loaded(each) for name, each in operands.items()}), *query)
