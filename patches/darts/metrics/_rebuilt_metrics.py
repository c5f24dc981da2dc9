"""Changing the core of a darts metric, beneath the decorators that add several series and reductions.

darts reaches that core by counting `__wrapped__`, so a wrapper on the outside would break the metrics that build on it.
"""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable
from contextvars import ContextVar
from functools import partial, update_wrapper
from types import FunctionType, ModuleType
from typing import Any

from compatshim import Patcher, PatchError
from compatshim.kit.context import holding

_ADJUST: ContextVar[object] = ContextVar("adjust", default=None)


def _decorator_of(layer: Any) -> Any:
    """The decorator of darts that made this function, or None. It is the one whose body defines the function."""
    # Not isinstance: a wrapper made with wrapt passes for the function that it wraps.
    if type(layer) is not FunctionType or not hasattr(layer, "__wrapped__"):
        return None
    if not layer.__globals__.get("__name__", "").startswith("darts."):
        return None
    for candidate in layer.__globals__.values():
        if inspect.isfunction(candidate) and any(code is layer.__code__ for code in candidate.__code__.co_consts):
            return candidate
    return None


def _take_apart(metric: Any, name: str) -> tuple[Any, list[Any]]:
    """A metric's core, with any changes that other patches made to it, and darts' decorators, innermost first."""
    core, decorators = metric, []
    while (decorator := _decorator_of(core)) is not None:
        core = core.__wrapped__
        decorators.append(decorator)
    # The core must get one pair of series, so none of darts' decorators may be left beneath an unknown wrapper.
    beneath = inspect.unwrap(core, stop=lambda layer: _decorator_of(layer) is not None)
    names = [decorator.__name__ for decorator in decorators]
    if "multi_ts_support" not in names or _decorator_of(beneath) is not None:
        raise PatchError(
            f"expected the metric {name} to be a function under darts' own decorators, multi_ts_support among them, "
            f"but found {names or 'none of them'} around {core!r}"
        )
    return core, decorators[::-1]


def wrap_core(patcher: Patcher, module: ModuleType, name: str, around: Callable[..., Any]) -> None:
    """Call `around(core, ...)` for each pair of series. The metric gets the same decorators as before."""

    def make(metric: Any) -> Any:
        core, decorators = _take_apart(metric, name)

        def changed(*args: Any, **kwargs: Any) -> Any:
            return around(core, *args, **kwargs)

        # With n_jobs, this function is pickled for the workers. Unpickling this attribute imports the module there,
        # which applies the patch. It is set first, so that this happens before the core's helpers are looked up.
        vars(changed)["_patched_module"] = module
        update_wrapper(changed, core)
        for decorate in decorators:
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
