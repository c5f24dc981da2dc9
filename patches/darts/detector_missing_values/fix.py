"""Has QuantileDetector skip missing values when it computes its thresholds."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Patcher
from compatshim.kit.overlay import Overlay


def _quantile(values: Any, *args: Any, **kwargs: Any) -> Any:
    return (np.nanquantile if np.isnan(values).any() else np.quantile)(values, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(module, "np", lambda numpy: Overlay(numpy, quantile=_quantile))
