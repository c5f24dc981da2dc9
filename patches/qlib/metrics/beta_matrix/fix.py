"""Divides the covariance by the benchmark's variance from the same matrix."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _beta(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    matrix = original(*args, **kwargs)
    if np.shape(matrix) != (2, 2):  # several strategies at once
        return matrix
    BUG.strikes()
    return matrix[0, 1] / matrix[1, 1]


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "get_beta", _beta, expects=["r", "b"])
