"""Shows the function that bounds a backtest the range of all the lags, in place of each component's own."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

from .._running import watch_backtests
from .._used_lags import forecasts_spare_rows, without_unused_lags

BUG = Bug(__name__)


def _boundaries(original: Any, /, model: Any, series: Any, *args: Any, **kwargs: Any) -> Any:
    if not getattr(model, "component_lags", None):
        return original(model, series, *args, **kwargs)
    # `lags` holds the smallest and the largest of all the components' lags.
    boundaries = original(stand_in(model, _get_lags=model.lags.get), series, *args, **kwargs)
    if "target" in model.component_lags or forecasts_spare_rows(model, series, boundaries):
        BUG.strikes()
    return without_unused_lags(model, series, boundaries)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_get_historical_forecast_boundaries", _boundaries, expects=["model", "series"])


def watch(module: ModuleType, patcher: Patcher) -> None:
    watch_backtests(module, patcher)
