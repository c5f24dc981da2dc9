"""Ranks a NaN score last in gridsearch."""

from __future__ import annotations

import math
from types import ModuleType
from typing import Any

from compatshim import Patcher


def _evaluate(original: Any, /, iterator: Any, fn: Any, *args: Any, **kwargs: Any) -> Any:
    scores = original(iterator, fn, *args, **kwargs)
    if getattr(fn, "__name__", "") != "_evaluate_combination" or not any(score < math.inf for score in scores):
        return scores
    return [math.inf if math.isnan(score) else score for score in scores]


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_parallel_apply", _evaluate, expects=["iterator", "fn"])
