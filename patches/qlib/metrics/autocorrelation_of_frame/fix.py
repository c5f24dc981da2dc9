"""Picks the first column before pred_autocorr tries to."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.arguments import convert_argument

BUG = Bug(__name__)


def _first_column(predictions: Any) -> Any:
    if getattr(predictions, "ndim", 1) != 2:
        return predictions
    BUG.strikes()
    return predictions.iloc[:, 0]


def apply(module: ModuleType, patcher: Patcher) -> None:
    convert_argument(patcher, module, "pred_autocorr", "pred", _first_column)
