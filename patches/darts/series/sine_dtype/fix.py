"""Gives the result of sine_timeseries the dtype that was asked for."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def apply(module: ModuleType, patcher: Patcher) -> None:
    position = list(inspect.signature(patcher.expect(module, "sine_timeseries", ["dtype"])).parameters).index("dtype")

    def sine_timeseries(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        series = original(*args, **kwargs)
        dtype = args[position] if position < len(args) else kwargs.get("dtype")
        if np.dtype(dtype) != np.float32 or series.dtype == np.float32:
            return series
        BUG.strikes()
        return series.astype(np.float32)

    patcher.wrap(module, "sine_timeseries", sine_timeseries)
