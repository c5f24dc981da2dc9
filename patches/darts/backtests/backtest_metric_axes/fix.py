"""Puts the metrics on the last axis of a backtest's result, and keeps the other axes as one metric has them."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Patcher


def _backtest(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    errors = original(*args, **kwargs)
    given = inspect.signature(original).bind(*args, **kwargs).arguments
    if not isinstance(given.get("metric"), list) or len(given["metric"]) == 1:
        return errors
    is_reversed = given.get("reduction", np.mean) is None and not given.get("last_points_only")

    def reorder(one: Any) -> Any:
        return np.moveaxis(one.T if is_reversed else one, 0, -1)

    return [reorder(each) for each in errors] if isinstance(errors, list) else reorder(errors)


def apply(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "ForecastingModel")
    patcher.wrap(model, "backtest", _backtest, expects=["metric", "reduction", "last_points_only"])
