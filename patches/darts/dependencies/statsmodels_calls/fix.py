"""Gives darts' calls to statsmodels the meaning that they had before 0.15."""

from __future__ import annotations

from types import ModuleType, SimpleNamespace
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.overlay import Overlay

BUG = Bug(__name__)


def mend_theta(module: ModuleType, patcher: Patcher) -> None:
    def overlay(real: Any) -> Overlay:
        def smoothing(endog: Any, **options: Any) -> Any:
            def fit(initial_level: float | None = None) -> Any:
                """`fit` used to take the level to start from. Without one it was the first value."""
                start = "legacy-heuristic" if initial_level is None else "known"
                return real.SimpleExpSmoothing(endog, initialization_method=start, initial_level=initial_level).fit()

            if options:
                return real.SimpleExpSmoothing(endog, **options)
            BUG.strikes()
            return SimpleNamespace(fit=fit)

        return Overlay(real, SimpleExpSmoothing=smoothing)

    patcher.replace(module, "hw", overlay)


def _kpss(original: Any, /, x: Any, regression: Any = "c", nlags: Any = "auto", *args: Any, **kwargs: Any) -> Any:
    result = original(np.squeeze(x), regression, nlags, *args, **kwargs)
    if np.ndim(x) > 1 and regression.lower() == "c" and nlags != 0:  # with a trend, or no lags, a column still works
        BUG.strikes()
    return result


def _ccovf(original: Any, /, x: Any, y: Any, *args: Any, **kwargs: Any) -> Any:
    if np.ndim(x) > 1 or np.ndim(y) > 1:
        BUG.strikes()
    return original(np.squeeze(x), np.squeeze(y), *args, **kwargs)


def mend_statistics(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "kpss", _kpss, expects=["x", "regression", "nlags"])
    if hasattr(module, "ccovf"):
        patcher.wrap(module, "ccovf", _ccovf)
