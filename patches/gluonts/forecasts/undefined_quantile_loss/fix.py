"""Turns masked values into NaN before they are averaged over the quantiles.

`np.stack` drops masks, which uncovers whatever number happened to lie beneath.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _unmasked(value: Any) -> Any:
    return np.where(np.ma.getmaskarray(value), np.nan, np.ma.getdata(value)) if np.ma.is_masked(value) else value


def _mean(original: Any, /, *args: Any, **by_quantile: Any) -> Any:
    if not any(map(np.ma.is_masked, by_quantile.values())):
        return original(*args, **by_quantile)
    mean = original(*args, **{name: _unmasked(value) for name, value in by_quantile.items()})
    with np.errstate(all="ignore"):
        upstreams = original(*args, **by_quantile)  # it is NaN too, if NaN lay beneath the mask
    if not np.array_equal(_unmasked(mean), _unmasked(upstreams), equal_nan=True):
        BUG.strikes()
    return mean


def apply(module: ModuleType, patcher: Patcher) -> None:
    for name in ("MeanSumQuantileLoss", "MeanWeightedSumQuantileLoss", "AverageMeanScaledQuantileLoss", "MAECoverage"):
        patcher.wrap(patcher.expect(module, name), "mean", _mean)
