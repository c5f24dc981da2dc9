"""Passes over the peaks of the autocorrelation that white noise would give too."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np
from scipy.signal import argrelmax
from scipy.stats import norm
from statsmodels.tsa.stattools import acf

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _check(original: Any, /, ts: Any, m: Any = None, max_lag: int = 24, alpha: float = 0.05) -> Any:
    is_seasonal, period = found = original(ts, m, max_lag, alpha)
    if not is_seasonal:
        return found
    correlations = acf(ts.values(copy=False)[:, 0], nlags=max_lag, fft=False)
    # The narrowest band. Bartlett's is wider, and would also lose clear seasons that repeat only a few times.
    stands_out = correlations > norm.ppf(1 - alpha / 2) / np.sqrt(len(ts))
    if stands_out[period]:
        return found
    BUG.strikes()
    for lag in argrelmax(correlations)[0] if m is None else ():
        if lag > period and stands_out[lag] and original(ts, int(lag), max_lag, alpha)[0]:
            return True, lag
    return False, 0


def _fit(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    # It tries every lag up to half the series, so a stricter test would only swap a short false period for a long one.
    with BUG.scope(paused=True):
        return original(*args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "check_seasonality", _check, expects=["ts", "m", "max_lag", "alpha"])


def spare_theta(module: ModuleType, patcher: Patcher) -> None:
    for name in ("Theta", "FourTheta"):
        patcher.wrap(patcher.expect(module, name), "fit", _fit)
