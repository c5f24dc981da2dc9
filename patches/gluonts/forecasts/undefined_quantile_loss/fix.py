"""Turns masked values into NaN before they are averaged over the quantiles.

`np.stack` drops masks, which uncovers whatever number happened to lie beneath.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Patcher


def _unmasked(value: Any) -> Any:
    return np.where(np.ma.getmaskarray(value), np.nan, np.ma.getdata(value)) if np.ma.is_masked(value) else value


def _mean(original: Any, /, *args: Any, **by_quantile: Any) -> Any:
    return original(*args, **{name: _unmasked(value) for name, value in by_quantile.items()})


def apply(module: ModuleType, patcher: Patcher) -> None:
    for name in ("MeanSumQuantileLoss", "MeanWeightedSumQuantileLoss", "AverageMeanScaledQuantileLoss", "MAECoverage"):
        patcher.wrap(patcher.expect(module, name), "mean", _mean)
