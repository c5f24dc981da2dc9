"""Hands the tolerances of autc on to the function that measures its curve."""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

from .._rebuilt_metrics import wrap_core

BUG = Bug(__name__)
_NAMES = ("min_tolerance", "max_tolerance", "step")
_TOLERANCES: ContextVar[dict[str, float] | None] = ContextVar("tolerances", default=None)


def _autc(core: Any, /, *args: Any, **kwargs: Any) -> Any:
    with holding(_TOLERANCES, {name: kwargs[name] for name in _NAMES if name in kwargs}):
        return core(*args, **kwargs)


def _levels(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    given = {**dict(zip(_NAMES, args)), **kwargs}
    asked = {**given, **(_TOLERANCES.get() or {})}
    levels = original(**asked)
    if asked != given and not np.array_equal(levels, original(**given)):
        BUG.strikes()
    return levels


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.expect(module, "autc", _NAMES)
    wrap_core(patcher, module, "autc", _autc)
    patcher.wrap(module, "_get_tolerance_levels", _levels, expects=_NAMES)
