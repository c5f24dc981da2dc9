"""Calibrates conformal intervals with the rank that gives their coverage on a finite sample."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Patcher
from compatshim.kit.overlay import Overlay


def _quantile(values: Any, q: Any, *args: Any, **kwargs: Any) -> Any:
    if kwargs == {"method": "higher", "axis": 2}:  # only the calibration asks for this
        count = values.shape[2]
        # Without the tolerance, a product such as 7.000000000000001 would round up to 8.
        ranks = np.minimum(np.ceil(np.asarray(q) * (count + 1) - 1e-8), count)
        q = np.maximum(q, (ranks - 1.5) / max(count - 1, 1))  # halfway to the error below, and "higher" rounds up
    return np.quantile(values, q, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(module, "np", lambda numpy: Overlay(numpy, quantile=_quantile))
