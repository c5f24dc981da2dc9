"""Computes MAE_Coverage again from the coverages in the totals."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _aggregate(original: Any, evaluator: Any, /, *args: Any, **kwargs: Any) -> Any:
    totals, _ = result = original(evaluator, *args, **kwargs)
    error = np.mean([abs(totals[f"Coverage[{level}]"] - level.value) for level in evaluator.quantiles])
    if not np.isclose(error, totals["MAE_Coverage"], equal_nan=True):
        BUG.strikes()
        totals["MAE_Coverage"] = error
    return result


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "Evaluator"), "get_aggregate_metrics", _aggregate)
