"""Changing the core of a darts metric, beneath the decorators that add several series and reductions.

darts reaches that core by counting `__wrapped__`, so a wrapper on the outside would break the metrics that build on it.
"""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from functools import partial, wraps
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.context import holding

_ADJUST: ContextVar[object] = ContextVar("adjust", default=None)


def wrap_core(
    patcher: Patcher, module: ModuleType, name: str, around: Callable[..., Any], decorators: tuple[str, ...] = ()
) -> None:
    """Call `around(core, ...)` for each pair of series. `decorators` are those outside the usual two, inmost first."""
    layers = [patcher.expect(module, each) for each in ("multivariate_support", "multi_ts_support", *decorators)]

    def make(metric: Any) -> Any:
        core = metric
        for _ in layers:
            core = core.__wrapped__

        @wraps(core)
        def changed(*args: Any, **kwargs: Any) -> Any:
            return around(core, *args, **kwargs)

        for decorate in layers:
            changed = decorate(changed)
        return changed

    patcher.replace(module, name, make)


def _adjusting(adjust: object, core: Any, /, *args: Any, **kwargs: Any) -> Any:
    with holding(_ADJUST, adjust):
        return core(*args, **kwargs)


def adjust_values(patcher: Patcher, module: ModuleType, name: str, adjust: Callable[[Any, Any], Any]) -> None:
    """Have one metric work on `adjust(actual, forecast)`, in place of those two arrays."""

    def values(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        found = original(*args, **kwargs)
        return adjust(*found) if _ADJUST.get() is adjust else found

    patcher.wrap(module, "_get_values_or_raise", values)
    wrap_core(patcher, module, name, partial(_adjusting, adjust))
