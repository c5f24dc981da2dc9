"""Has QuantileDetector skip missing values when it computes its thresholds."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.overlay import Overlay
from compatshim.kit.refusal import refusal

BUG = Bug(__name__)


def _quantile(values: Any, *args: Any, **kwargs: Any) -> Any:
    missing = np.isnan(values)
    if not missing.any():
        return np.quantile(values, *args, **kwargs)
    if not missing.all():  # otherwise the threshold is NaN either way
        BUG.strikes()
    return np.nanquantile(values, *args, **kwargs)


def _detect(original: Any, detector: Any, /, series: Any, *args: Any, **kwargs: Any) -> Any:
    flags = original(detector, series, *args, **kwargs)
    for thresholds in detector.detector.low_threshold, detector.detector.high_threshold:
        unknown = np.array([each is not None and np.isnan(each) for each in thresholds])
        if unknown.any() and (blind := unknown & ~np.isnan(series.all_values(copy=False)).all(axis=(0, 2))).any():
            message = (
                f"The detector's threshold for {list(series.components[blind])} is NaN, so it would find no anomaly "
                "there. Fit it again, on scores that have finite values for each component."
            )
            BUG.strikes()
            raise ValueError(refusal("darts.detector_missing_values", message))
    return flags


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(module, "np", lambda numpy: Overlay(numpy, quantile=_quantile))
    patcher.wrap(patcher.expect(module, "QuantileDetector"), "_detect_core", _detect, expects=["series"])
