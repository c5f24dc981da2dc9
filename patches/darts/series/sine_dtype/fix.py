"""Gives the result of sine_timeseries the dtype that was asked for."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Patcher


def apply(module: ModuleType, patcher: Patcher) -> None:
    position = list(inspect.signature(patcher.expect(module, "sine_timeseries", ["dtype"])).parameters).index("dtype")

    def sine_timeseries(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        series = original(*args, **kwargs)
        dtype = args[position] if position < len(args) else kwargs.get("dtype")
        return series.astype(np.float32) if np.dtype(dtype) == np.float32 else series

    patcher.wrap(module, "sine_timeseries", sine_timeseries)
