"""Lets a metric take predicted quantiles that share no time with the actual series."""

from __future__ import annotations

import sys
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _values(
    original: Any, vals: Any, vals_components: Any, actual_components: Any, q: Any = None, *args: Any, **kwargs: Any
) -> Any:
    if len(vals) or q is None:
        return original(vals, vals_components, actual_components, q, *args, **kwargs)
    if vals.shape[2] == 1 and q[1] is not None:  # predicted quantiles. darts can shape empty samples
        BUG.strikes()
    # Have darts shape one row, and then drop it.
    row = np.zeros((1, *vals.shape[1:]), vals.dtype)
    return original(row, vals_components, actual_components, q, *args, **kwargs)[:0]


def apply(module: ModuleType, patcher: Patcher) -> None:
    home = sys.modules[patcher.expect(module, "_get_values_or_raise").__module__]
    patcher.wrap(home, "_get_values", _values, expects=["vals", "vals_components", "actual_components", "q"])
