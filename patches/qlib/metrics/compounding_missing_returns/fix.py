"""Compounds only the returns that are there."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _analyse(original: Any, /, r: Any, *args: Any, **kwargs: Any) -> Any:
    mode = inspect.signature(original).bind(r, *args, **kwargs).arguments.get("mode")
    if mode == "product" and isinstance(r, pd.Series) and 0 < r.count() < len(r):
        BUG.strikes()
        r = r.dropna()
    return original(r, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "risk_analysis", _analyse, expects=["r", "mode"])
