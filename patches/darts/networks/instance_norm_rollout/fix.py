"""Forecasts from a copy of the past values, because instance norm overwrites them and the next chunk needs them."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def _produce_predict_output(original: Any, network: Any, /, x: Any, *args: Any, **kwargs: Any) -> Any:
    if network.use_reversible_instance_norm and isinstance(x, tuple) and hasattr(x[0], "clone"):
        x = (x[0].clone(), *x[1:])
    return original(network, x, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    network = patcher.expect(module, "PLForecastingModule")
    patcher.wrap(network, "_produce_predict_output", _produce_predict_output, expects=["x"])
