"""Normalises each sample's forecasts by its own first one."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

from ..._base import base_model_in

BUG = Bug(__name__)


def _probe(original: Any, model: Any, /, data: Any, variable: str, values: Any, *args: Any, **kwargs: Any) -> Any:
    table = original(model, data, variable, values, *args, **kwargs)
    if "normalized_prediction" in getattr(table, "columns", ()):
        forecasts = table["prediction"]  # all samples for the first value, then all for the second
        normalized = forecasts / np.tile(forecasts.to_numpy()[: len(table) // len(values)], len(values))
        if not normalized.equals(table["normalized_prediction"]):
            BUG.strikes()
            table["normalized_prediction"] = normalized
    return table


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (base := base_model_in(module, patcher)) is not None:
        patcher.wrap(base, "predict_dependency", _probe, expects=["data", "variable", "values"])
