"""Puts the metrics on the last axis of a backtest's result, and keeps the other axes as one metric has them."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _backtest(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    errors = original(*args, **kwargs)
    given = inspect.signature(original).bind(*args, **kwargs).arguments
    if not isinstance(given.get("metric"), list) or len(given["metric"]) == 1:
        return errors
    is_reversed = given.get("reduction", np.mean) is None and not given.get("last_points_only")
    arrays = errors if isinstance(errors, list) else [errors]
    reordered = [np.moveaxis(each.T if is_reversed else each, 0, -1) for each in arrays]
    if any(old.shape != new.shape or old.tobytes() != new.tobytes() for old, new in zip(arrays, reordered)):
        BUG.strikes()
    return reordered if isinstance(errors, list) else reordered[0]


def apply(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "ForecastingModel")
    patcher.wrap(model, "backtest", _backtest, expects=["metric", "reduction", "last_points_only"])
