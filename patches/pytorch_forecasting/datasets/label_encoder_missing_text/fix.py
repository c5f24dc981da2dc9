"""Keeps missing values out of what a label encoder sorts."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _cannot_be_sorted(values: Any) -> bool:
    try:
        np.unique(pd.unique(values).repeat(2))
    except TypeError:
        return True
    return False


def _fit(original: Any, encoder: Any, /, y: Any, *args: Any, **kwargs: Any) -> Any:
    if encoder.add_nan and getattr(getattr(y, "dtype", None), "kind", None) == "O":
        values = np.asarray(y).reshape(-1)
        if (is_missing := pd.isna(values)).any() and _cannot_be_sorted(values):
            BUG.strikes()
            y = values[~is_missing]
    return original(encoder, y, *args, **kwargs)


def _transform(original: Any, encoder: Any, /, y: Any, *args: Any, **kwargs: Any) -> Any:
    try:
        return original(encoder, y, *args, **kwargs)
    except TypeError:
        if not (encoder.add_nan and "nan" in encoder.classes_ and np.any(pd.isna(y))):
            raise
    BUG.strikes()
    return original(encoder, np.where(pd.isna(y), "nan", np.asarray(y, dtype=object)), *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(encoder := patcher.expect(module, "NaNLabelEncoder"), "fit", _fit, expects=["y"])
    patcher.wrap(encoder, "transform", _transform, expects=["y"])
