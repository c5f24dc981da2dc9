"""Changing the core of a darts metric, beneath the decorators that add several series and reductions.

darts reaches that core by counting `__wrapped__`, so a wrapper on the outside would break the metrics that build on it.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextvars import ContextVar
from functools import partial, update_wrapper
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

        def changed(*args: Any, **kwargs: Any) -> Any:
            return around(core, *args, **kwargs)

        # A worker of n_jobs gets this function by value, and newer releases wouldn't import the patched module there.
        # As the first attribute, the module is imported before the worker looks up what the core calls.
        vars(changed)["_patched_module"] = module
        update_wrapper(changed, core)
        for decorate in layers:
            changed = decorate(changed)
        return changed

    patcher.replace(module, name, make)


def wrap_values(patcher: Patcher, module: ModuleType, around: Callable[..., Any]) -> None:
    """Wrap the function that gives a metric its arrays.

    It is wrapped where it is defined. Elsewhere, joblib would send it to the workers of `n_jobs` without the wrapper.
    """
    home = sys.modules[patcher.expect(module, "_get_values_or_raise").__module__]
    patcher.wrap(home, "_get_values_or_raise", around, expects=["remove_nan_union"])


def _adjusting(adjust: object, core: Any, /, *args: Any, **kwargs: Any) -> Any:
    with holding(_ADJUST, adjust):
        return core(*args, **kwargs)


def adjust_values(patcher: Patcher, module: ModuleType, name: str, adjust: Callable[[Any, Any], Any]) -> None:
    """Have one metric work on `adjust(actual, forecast)`, in place of those two arrays."""

    def values(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        found = original(*args, **kwargs)
        return adjust(*found) if _ADJUST.get() is adjust else found

    wrap_values(patcher, module, values)
    wrap_core(patcher, module, name, partial(_adjusting, adjust))
