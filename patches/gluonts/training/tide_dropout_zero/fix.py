"""Puts back a dropout rate of 0."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _build(original: Any, estimator: Any, /, *args: Any, **kwargs: Any) -> None:
    original(estimator, *args, **kwargs)
    if inspect.signature(original).bind(estimator, *args, **kwargs).arguments.get("dropout_rate") == 0:
        BUG.strikes()
        estimator.dropout_rate = 0.0


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TiDEEstimator"), "__init__", _build, expects=["dropout_rate"])
