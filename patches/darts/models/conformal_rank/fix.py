"""Calibrates conformal intervals with the rank that gives their coverage on a finite sample."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.overlay import Overlay

BUG = Bug(__name__)


def _quantile(values: Any, q: Any, *args: Any, **kwargs: Any) -> Any:
    if kwargs != {"method": "higher", "axis": 2}:  # only the calibration asks for this
        return np.quantile(values, q, *args, **kwargs)
    count = values.shape[2]
    # Without the tolerance, a product such as 7.000000000000001 would round up to 8.
    ranks = np.minimum(np.ceil(np.asarray(q) * (count + 1) - 1e-8), count)
    # Aim halfway between the error of that rank and the one below. "higher" then rounds up to it.
    bounds = np.quantile(values, np.maximum(q, (ranks - 1.5) / max(count - 1, 1)), *args, **kwargs)
    is_later = ranks > np.ceil(np.asarray(q) * (count - 1)) + 1
    if is_later.any() and (bounds > np.quantile(values, q, *args, **kwargs)).any():  # the two errors may be equal
        BUG.strikes()
    return bounds


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(module, "np", lambda numpy: Overlay(numpy, quantile=_quantile))
