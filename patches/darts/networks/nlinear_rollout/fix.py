"""Hands NLinear a copy of the history at each step of a forecast, because it normalises its input in place."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def _predict_chunk(original: Any, network: Any, /, x: Any) -> Any:
    return original(network, (x[0].clone(), *x[1:]) if network.normalize else x)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "_NLinearModule"), "_produce_predict_output", _predict_chunk, expects=["x"])
