"""Writes all of an operator's arguments into its text, by which Qlib caches its values."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

from .._values import ValuesOfForm

BUG = Bug(__name__)

_CLASSES = ("TResample", "DayCumsum", "Cut", "Rolling")
_is_short = ContextVar("is_short", default=False)


def _hides_arguments(operator: Any) -> bool:
    """False for a subclass with a constructor of its own, which may not take those arguments back from a text."""
    builder = next(each for each in type(operator).__mro__ if "__init__" in vars(each))
    return builder.__name__ in _CLASSES and builder.__module__.startswith("qlib.")


class _Shared(ValuesOfForm):
    old_models_had_bug = False  # that depends on what their process had cached

    def answered_by(self, expression: Any, query: tuple[Any, ...]) -> Any:
        """Unpatched, it is the first operator with the same short text."""
        if not _hides_arguments(expression):
            return expression
        from qlib.data.cache import H

        with holding(_is_short, True):
            key = self.mark.patch_id, str(expression), *query
        try:
            first = H["f"][key]
        except KeyError:
            first = H["f"][key] = expression
        if self.is_undone:
            return first
        if str(first) != str(expression):
            self.touch()
        return expression


VALUES = _Shared("qlib.operator_cache_key", BUG, _hides_arguments)
follow, guard = VALUES.follow, VALUES.guard


def _text(arguments_of: Callable[[Any], tuple[Any, ...]], original: Any, operator: Any, /) -> Any:
    """Qlib parses the text again when a field is given as an object."""
    if _is_short.get() or not _hides_arguments(operator) or not (arguments := arguments_of(operator)):
        return original(operator)
    listed = ",".join(f"'{each}'" if isinstance(each, str) else str(each) for each in arguments)
    return f"{type(operator).__name__}({operator.feature},{listed})"


def _of_cut(operator: Any) -> tuple[Any, ...]:
    return (operator.left, operator.right) if operator.left or operator.right else ()


def _of_cumsum(operator: Any) -> tuple[Any, ...]:
    arguments = f"{operator.start:%H:%M}", f"{operator.end:%H:%M}", operator.data_granularity
    return () if arguments == ("09:30", "14:59", 1) else arguments


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TResample"), "__str__", partial(_text, lambda each: (each.freq, each.func)))
    patcher.wrap(patcher.expect(module, "Rolling"), "__str__", partial(_text, lambda each: (each.N, each.func)))


def mend_high_freq(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "Cut"), "__str__", partial(_text, _of_cut))
    patcher.wrap(patcher.expect(module, "DayCumsum"), "__str__", partial(_text, _of_cumsum))
