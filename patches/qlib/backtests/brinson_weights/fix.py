"""Moves the frequency that brinson_pa passes as the path of the benchmark's weights to its own parameter."""

from __future__ import annotations

import os
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import flag_during

BUG = Bug(__name__)

_attributing = ContextVar("attributing", default=False)


def _weights(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    # A script may have put the weights in a file that is named like the frequency.
    if (
        _attributing.get()
        and len(args) == 4
        and not kwargs
        and isinstance(args[3], str)
        and not os.path.isfile(args[3])
    ):
        BUG.strikes()
        return original(*args[:3], freq=args[3])
    return original(*args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "brinson_pa", flag_during(_attributing))
    patcher.wrap(module, "get_benchmark_weight", _weights, expects=["path", "freq"])
