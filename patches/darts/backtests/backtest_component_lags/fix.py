"""Shows the function that bounds a backtest the range of all the lags, in place of each component's own."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.stand_in import stand_in

from .._used_lags import without_unused_lags


def _boundaries(original: Any, /, model: Any, series: Any, *args: Any, **kwargs: Any) -> Any:
    if not getattr(model, "component_lags", None):
        return original(model, series, *args, **kwargs)
    # `lags` holds the smallest and the largest of all the components' lags.
    boundaries = original(stand_in(model, _get_lags=model.lags.get), series, *args, **kwargs)
    return without_unused_lags(model, series, boundaries)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_get_historical_forecast_boundaries", _boundaries, expects=["model", "series"])
