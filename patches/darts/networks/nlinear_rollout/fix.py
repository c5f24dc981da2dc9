"""Hands NLinear a copy of the history at each step of a forecast, because it normalises its input in place."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._fitted.output import Output
from .._rollout import reuses_input

BUG = Bug(__name__)
OUTPUT = Output("darts.nlinear_rollout", BUG)
guard = OUTPUT.guard


def _predict_chunk(original: Any, network: Any, /, x: Any) -> Any:
    if not network.normalize:
        return original(network, x)
    # With shared weights or instance norm, the subtraction is made on a new tensor.
    if not (network.shared_weights or network.use_reversible_instance_norm) and reuses_input(network):
        BUG.strikes()
    return original(network, (x[0].clone(), *x[1:]))


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "_NLinearModule"), "_produce_predict_output", _predict_chunk, expects=["x"])
