"""Blanks the aggregate at the steps where a dimension is missing."""

from __future__ import annotations

from collections.abc import Iterator
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _aggregates(original: Any, /, it_iterator: Any, agg_fun: Any) -> Iterator[Any]:
    for frame in it_iterator:
        (aggregate,) = original(iter([frame]), agg_fun)
        partial_steps = frame.isna().any(axis=1) & aggregate.notna()
        if partial_steps.any() and np.isnan(agg_fun(frame[partial_steps].to_numpy(), axis=1)).all():
            BUG.strikes()
            aggregate = aggregate.mask(partial_steps)
        yield aggregate


def apply(module: ModuleType, patcher: Patcher) -> None:
    evaluator = patcher.expect(module, "MultivariateEvaluator")
    patcher.wrap(evaluator, "extract_aggregate_target", _aggregates, expects=["it_iterator", "agg_fun"])
