"""Scales the step by the number of components, so that darts' sum of the two is the estimator's position."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _get_multioutput_estimator(original: Any, model: Any, /, horizon: Any, target_dim: Any) -> Any:
    width = (model.input_dim or {}).get("target", 0)
    # Numbers outside these ranges come from a script that works out the position itself.
    if not (0 <= horizon < model.output_chunk_length and 0 <= target_dim < width):
        return original(model, horizon, target_dim)
    first_of_step = horizon * width if model.multi_models else 0
    estimator = original(model, first_of_step, target_dim)
    if first_of_step != horizon:
        BUG.strikes()
    return estimator


def apply(module: ModuleType, patcher: Patcher) -> None:
    owner = patcher.expect(module, "RegressionModel")
    patcher.wrap(owner, "get_multioutput_estimator", _get_multioutput_estimator, expects=["horizon", "target_dim"])
