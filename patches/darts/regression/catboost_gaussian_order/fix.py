"""Lays out CatBoost's Gaussian parameters as their names say: for each row and step, a pair for each component."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _parameters(original: Any, model: Any, /, model_output: Any) -> Any:
    if model_output.size > 2:  # a single pair can't be shuffled
        BUG.strikes()
    by_row = model_output.swapaxes(0, 1)  # from (outputs, rows, 2)
    return by_row.reshape(original(model, model_output).shape)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "_LikelihoodMixin"), "_params_normal", _parameters, expects=["model_output"])
