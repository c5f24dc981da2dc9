"""Ranks a NaN score last in gridsearch."""

from __future__ import annotations

import math
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

BUG = Bug(__name__)


class _Last(float):
    """A NaN that every number, even infinity, is less than."""

    def __gt__(self, other: float) -> bool:
        return not math.isnan(other)


def _evaluate(original: Any, /, iterator: Any, fn: Any, *args: Any, **kwargs: Any) -> Any:
    scores = original(iterator, fn, *args, **kwargs)
    if getattr(fn, "__name__", "") != "_evaluate_combination" or len(scores) < 2 or not math.isnan(scores[0]):
        return scores
    BUG.strikes()
    if all(map(math.isnan, scores)):
        message = (
            "Every combination scored NaN, so none is the best. Fill the missing values in the series, or pass a "
            "`metric` that is defined on them."
        )
        raise ValueError(refusal("darts.gridsearch_nan_score", message))
    return [_Last(scores[0]), *scores[1:]]


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_parallel_apply", _evaluate, expects=["iterator", "fn"])
