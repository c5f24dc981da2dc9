"""Gives Delta the window of the Ref that it subtracts."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from .._values import Values

BUG = Bug(__name__)


class _Changes(Values):
    def concerns(self, handler: Any) -> bool:
        """Within the point-in-time operator P, every day was NaN. Elsewhere a model has learnt from these values."""
        fields = repr(getattr(getattr(handler, "data_loader", None), "fields", ""))
        return "$$" in fields and super().concerns(handler)


VALUES = _Changes("qlib.delta_first_day", BUG, "Delta")
follow, guard = VALUES.follow, VALUES.guard


def apply(module: ModuleType, patcher: Patcher) -> None:
    def window(original: Any, operator: Any, /) -> Any:
        if VALUES.is_undone or operator.N == 0:
            return original(operator)
        VALUES.touch()
        return module.Ref(operator.feature, operator.N).get_extended_window_size()

    patcher.expect(module, "Ref")
    patcher.wrap(patcher.expect(module, "Delta"), "get_extended_window_size", window)
