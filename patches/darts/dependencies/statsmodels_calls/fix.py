"""Gives darts' calls to statsmodels the meaning that they had before 0.15."""

from __future__ import annotations

from types import ModuleType, SimpleNamespace
from typing import Any

import numpy as np

from compatshim import Patcher
from compatshim.kit.arguments import convert_argument
from compatshim.kit.overlay import Overlay


def mend_theta(module: ModuleType, patcher: Patcher) -> None:
    def overlay(real: Any) -> Overlay:
        def smoothing(endog: Any, **options: Any) -> Any:
            def fit(initial_level: float | None = None) -> Any:
                """`fit` used to take the level to start from. Without one it was the first value."""
                start = "legacy-heuristic" if initial_level is None else "known"
                return real.SimpleExpSmoothing(endog, initialization_method=start, initial_level=initial_level).fit()

            return real.SimpleExpSmoothing(endog, **options) if options else SimpleNamespace(fit=fit)

        return Overlay(real, SimpleExpSmoothing=smoothing)

    patcher.replace(module, "hw", overlay)


def mend_statistics(module: ModuleType, patcher: Patcher) -> None:
    convert_argument(patcher, module, "kpss", "x", np.squeeze)
    if hasattr(module, "ccovf"):
        patcher.wrap(
            module, "ccovf", lambda original, x, y, **options: original(np.squeeze(x), np.squeeze(y), **options)
        )
