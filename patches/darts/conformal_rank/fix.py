"""Calibrates conformal intervals with the rank that gives their coverage on a finite sample."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Patcher
from compatshim.kit.overlay import Overlay


def _quantile(values: Any, q: Any, *args: Any, **kwargs: Any) -> Any:
    if kwargs != {"method": "higher", "axis": 2}:  # only the calibration asks for this
        return np.quantile(values, q, *args, **kwargs)
    count = values.shape[2]
    # Without the tolerance, a product such as 7.000000000000001 would round up to 8.
    ranks = np.ceil(np.asarray(q) * (count + 1) - 1e-8).clip(1, count).astype(int)
    chosen = np.moveaxis(np.sort(values, axis=2), 2, 0)[ranks - 1]
    return np.where(np.isnan(values).any(axis=2), np.nan, chosen)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(module, "np", lambda numpy: Overlay(numpy, quantile=_quantile))
