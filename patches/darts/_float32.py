"""Keeps what is computed from a float32 series in float32."""

from __future__ import annotations

import inspect
from typing import Any

import numpy as np

from compatshim import Patcher


def keep_float32(patcher: Patcher, owner: object, name: str, source: str = "self") -> None:
    """Wrap a function that returns a series. `source` names the series, or the list, that it starts from."""
    function = patcher.expect(owner, name, [source])
    position = list(inspect.signature(getattr(function, "__func__", function)).parameters).index(source)

    def call(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        result = original(*args, **kwargs)
        if result.dtype != np.float64:
            return result
        given = args[position] if position < len(args) else kwargs[source]
        first = given if hasattr(given, "time_index") else next(iter(given))
        if first.dtype != np.float32:
            return result
        patcher.bug.strikes()
        return result.astype(np.float32)

    patcher.wrap(owner, name, call)
