"""Moves the forecast to the step after the series."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _predict(original: Any, predictor: Any, /, item: Any) -> Any:
    if not (steps := np.shape(item.get("target", []))[-1]):
        return original(predictor, item)
    BUG.strikes()
    return original(predictor, {**item, "start": item["start"] + steps})


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "ConstantPredictor"), "predict_item", _predict, expects=["item"])
