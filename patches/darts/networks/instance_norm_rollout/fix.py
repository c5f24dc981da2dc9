"""Forecasts from a copy of the past values, because instance norm overwrites them and the next chunk needs them."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._fitted.output import Output
from .._rollout import reuses_input

BUG = Bug(__name__)
OUTPUT = Output("darts.instance_norm_rollout", BUG)
guard = OUTPUT.guard


def _produce_predict_output(original: Any, network: Any, /, x: Any, *args: Any, **kwargs: Any) -> Any:
    if not (network.use_reversible_instance_norm and isinstance(x, tuple) and hasattr(x[0], "clone")):
        return original(network, x, *args, **kwargs)
    past = x[0].clone()
    output = original(network, (past, *x[1:]), *args, **kwargs)
    if reuses_input(network) and not past.equal(x[0]):
        BUG.strikes()
    return output


def apply(module: ModuleType, patcher: Patcher) -> None:
    network = patcher.expect(module, "PLForecastingModule")
    patcher.wrap(network, "_produce_predict_output", _produce_predict_output, expects=["x"])
