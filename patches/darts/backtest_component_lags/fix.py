"""Shows the function that bounds a backtest the range of all the lags, in place of each component's own."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.arguments import convert_argument

from .._stand_in import stand_in


def _with_overall_lags(model: Any) -> Any:
    # `lags` holds the smallest and the largest of all the components' lags.
    return stand_in(model, _get_lags=model.lags.get) if "target" in getattr(model, "component_lags", ()) else model


def apply(module: ModuleType, patcher: Patcher) -> None:
    convert_argument(patcher, module, "_get_historical_forecast_boundaries", "model", _with_overall_lags)
